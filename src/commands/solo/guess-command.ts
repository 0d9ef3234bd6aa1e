import { DAY } from '../../core/calendar.ts';
import { isOver } from '../../core/wordle.ts';
import { privately } from '../../discord/answer.ts';
import { type Game, lastTouchedGame } from '../../store/games.ts';
import { findLiveRound, findRound, type Round } from '../../store/rounds.ts';
import type { Context } from '../context.ts';
import type { Command } from '../feature.ts';
import { option } from '../options.ts';
import { guessByCommand } from '../together/guess.ts';
import { MAX_TYPED } from '../wordle-parts.ts';
import { soloBoard } from './board.ts';
import { openDaily } from './games.ts';
import { guessIn } from './moves.ts';

export const guessCommand: Command = {
  kind: 'command',
  name: 'wordle guess',
  description: 'guess',
  ordered: true,
  options: [option('String', 'word', 'guessWord', { required: true, max_length: MAX_TYPED })],
  async run(context, options) {
    const { db, channelId, person } = context;
    const typed = options.getString('word', true);
    const last = await lastTouchedGame(db, person.id);
    const own = last && (await isUnderWay(context, last)) ? last : undefined;
    const shared = await findLiveRound(db, 'together', channelId);
    // Someone else starting a shared board must not make a private game's next guess public.
    if (shared && (!own || lastTouch(shared, person.id) >= own.touchedAt))
      return guessByCommand(context, shared, typed);

    const language = last?.day === context.today ? last.language : context.gameLanguage;
    const { game, refusal } = await guessIn(
      context,
      own ?? (await openDaily(context, language)),
      typed,
    );
    return privately(await soloBoard(context, game, refusal));
  },
};

async function isUnderWay({ db, now, today }: Context, game: Game): Promise<boolean> {
  if (isOver(game) || now() - game.touchedAt > DAY) return false;
  if (game.roundId) return (await findRound(db, game.roundId))?.ending === null;
  return game.day === null || game.day >= today || game.guesses.length > 0;
}

function lastTouch({ starter, startedAt, moves }: Round, userId: string): number {
  const move = moves.findLast(({ player }) => player?.id === userId);
  return move?.playedAt ?? (starter?.id === userId ? startedAt : 0);
}
