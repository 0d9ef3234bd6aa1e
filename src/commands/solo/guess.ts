import { WORD_LANGUAGE } from '../../core/languages/index.ts';
import type { View } from '../../discord/view.ts';
import type { Round } from '../../store/rounds.ts';
import type { PlayerContext } from '../shared/private-games/games.ts';
import { explainTogether, playTogether } from '../shared/together.ts';
import { soloBoard } from '../views/private-board.ts';
import { guessIn, openDaily } from './moves.ts';
import { question } from './question.ts';
import type { Target, Targets } from './targets.ts';

/** Plays a guess in the game that it is meant for, or asks which that is. */
export async function routeGuess(
  context: PlayerContext,
  { decision, today, open, finishedDailies }: Targets,
  typed: string,
): Promise<View> {
  if (decision.kind === 'nothing-going-on') return guessAt(context, today, typed);
  if (decision.kind === 'meant' && decision.target.kind !== 'shared') {
    return guessAt(context, decision.target, typed);
  }
  // Sent again by mistake, the day's word would be spoilt for the whole channel.
  const solved = finishedDailies.find(
    ({ answer, language }) => WORD_LANGUAGE[language].fold(typed.trim()) === answer,
  );
  if (solved && open.some(({ kind }) => kind === 'shared')) {
    return soloBoard(context, solved, context.t.wordle.keptOffSharedBoard);
  }
  if (decision.kind === 'meant') return guessAt(context, decision.target, typed);
  return open.length > 0
    ? question(context.t, typed, open, decision.ended)
    : guessAt(context, decision.ended ?? today, typed);
}

export async function guessAt(
  context: PlayerContext,
  target: Target,
  typed: string,
): Promise<View> {
  if (target.kind === 'shared') return guessTogether(context, target.round, typed);
  const loaded = target.kind === 'own' ? target.game : await openDaily(context, target.language);
  const { game, refusal } = await guessIn(context, loaded, typed);
  return soloBoard(context, game, refusal);
}

async function guessTogether(context: PlayerContext, round: Round, typed: string): Promise<View> {
  const { person, t } = context;
  if (round.kind !== 'together') return { content: t.rounds.over };
  const played = await playTogether(context, round, { player: person, typed });
  return {
    content:
      'refusal' in played
        ? t.together.refused(explainTogether(t, played.refusal))
        : t.together.played(played.round.moves.at(-1)?.guess ?? ''),
  };
}
