// A racer's private board, which both the race's own button and /wordle guess lead to.

import type { View } from '../../discord/view.ts';
import type { Move } from '../../services/games/index.ts';
import { type RaceRound, standingIn } from '../../services/rounds/race.ts';
import { privateBoard } from '../views/private-board.ts';
import type { Context } from './context.ts';

/** Everyone plays by the same rules, so a player's setting for hard mode is left out. */
export function openRaceBoard(context: Context, { id, language, word }: RaceRound): Promise<Move> {
  return context.games.openAttempt(context, id, { language, answer: word, hard: false });
}

/** Gives nothing for someone who is not in the race. */
export async function guessInRace(
  context: Context,
  live: RaceRound,
  typed: string,
): Promise<View | undefined> {
  const { db, games, person, t } = context;
  const standing = await standingIn(db, live, person.id);
  if (standing === 'outside') return undefined;
  if (standing === 'waiting') return { content: t.race.notYet };
  const { board } = await openRaceBoard(context, live);
  return privateBoard(context, await games.guess(context, board.id, typed));
}
