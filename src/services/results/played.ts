import { guessingResult, ownGame, type Result } from '../../core/dailies/index.ts';
import { guessesToWin, isOver, rowsOf } from '../../core/wordle/rules.ts';
import { marksOf } from '../../core/wordle/scoring.ts';
import { findDailyGame, type Game } from '../../store/games.ts';
import type { Db } from '../../store/tables.ts';

/** The result of a finished daily game. Other games have none. */
export function resultOf(game: Game): Result | undefined {
  if (game.day === null || !isOver(game)) return undefined;
  return guessingResult({
    game: ownGame(game.language),
    day: game.day,
    guesses: guessesToWin(game),
    hard: game.hard,
    rows: rowsOf(game).map(marksOf),
  });
}

/**
 * The bot's own share text is never believed: it stands for the game as it was really played, and
 * for nothing if the player has not finished that game. Results of other games pass as they are.
 */
export async function verifiedResults(
  db: Db,
  userId: string,
  results: readonly Result[],
): Promise<Result[]> {
  const verified: Result[] = [];
  for (const claimed of results) {
    const language = claimed.game.ownLanguage;
    const game = language && (await findDailyGame(db, userId, { language, day: claimed.day }));
    const result = language ? game && resultOf(game) : claimed;
    if (result) verified.push(result);
  }
  return verified;
}
