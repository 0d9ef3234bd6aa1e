import type { View } from '../../discord/view.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import type { Target, Targets } from '../../services/games/targets.ts';
import type { Actor } from '../../services/players/actor.ts';
import { playTogether } from '../../services/rounds/together.ts';
import type { Round } from '../../store/rounds.ts';
import { privateBoard } from '../views/private-board.ts';
import { explainTogether } from '../views/round-status.ts';
import { question } from './question.ts';

/** Plays a guess in the game that it is meant for, or asks which that is. */
export async function routeGuess(
  app: App,
  actor: Actor,
  { decision, today, open, spoiltId }: Targets,
  typed: string,
): Promise<View> {
  const t = MESSAGES[actor.language];
  if (decision.kind === 'nothing-going-on') return guessAt(app, actor, today, typed);
  if (decision.kind === 'meant' && decision.target.kind !== 'shared') {
    return guessAt(app, actor, decision.target, typed);
  }
  // Sent again by mistake, the day's word would be spoilt for the whole channel.
  if (spoiltId && open.some(({ kind }) => kind === 'shared')) {
    return privateBoard(actor, await app.games.look(actor, spoiltId), t.wordle.keptOffSharedBoard);
  }
  if (decision.kind === 'meant') return guessAt(app, actor, decision.target, typed);
  return open.length > 0
    ? question(t, typed, open, { ended: decision.ended })
    : guessAt(app, actor, decision.ended ?? today, typed);
}

async function guessAt(app: App, actor: Actor, target: Target, typed: string): Promise<View> {
  if (target.kind === 'shared') return guessTogether(app, actor, target.round, typed);
  const move = await (target.kind === 'own'
    ? app.games.guess(actor, target.game.id, typed)
    : app.games.guessDaily(actor, target.language, typed));
  return privateBoard(actor, move);
}

export async function guessTogether(
  app: App,
  { language, person }: Actor,
  round: Round,
  typed: string,
): Promise<View> {
  const t = MESSAGES[language];
  if (round.kind !== 'together') return { content: t.rounds.over };
  const played = await playTogether(app, round, { player: person, typed });
  return {
    content:
      'refusal' in played
        ? t.together.refused(explainTogether(t, played.refusal))
        : t.together.played(played.round.moves.at(-1)?.guess ?? ''),
  };
}
