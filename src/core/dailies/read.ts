import { DAY } from '../calendar.ts';
import { Catalogue, type Paste, type PasteRefusal } from './catalogue.ts';
import { GAMES, type GameId } from './list.ts';
import type { Result } from './result.ts';
import type { GameResult } from './sections.ts';

/** The catalogue of a server that has changed nothing. */
export const BUILT_IN = new Catalogue();

/**
 * Every result of a built-in game in a message, in order, or else the reason why there is none.
 * Given the day on which it was sent, only puzzles that were current then are results.
 */
export function readResults(message: string): Paste<Result, Exclude<PasteRefusal, 'not-current'>>;
export function readResults(message: string, sentDay: number | undefined): Paste<Result>;
export function readResults(message: string, sentDay?: number): Paste<Result> {
  const paste =
    sentDay === undefined
      ? BUILT_IN.readAnyDay(message, Math.floor(Date.now() / DAY))
      : BUILT_IN.read(message, sentDay);
  if (!paste.ok) return paste;
  const [first, ...rest] = paste.results;
  return { ok: true, results: [withId(first), ...rest.map(withId)] };
}

function withId(result: GameResult): Result {
  return { ...result, game: result.game.id as GameId };
}

/**
 * Compiles the patterns that a game's readers start with. V8 does that on the first two runs of a
 * pattern, which for a message that names every game takes many times as long as reading it.
 */
export function warmUpReader(game: GameId): void {
  const { name, readers } = GAMES[game];
  const sample = `${name} #100 1/6 0:30\n🟩🟩🟩🟩🟩`;
  for (let run = 0; run < 2; run++) {
    for (const { heading } of readers) sample.search(heading);
    BUILT_IN.readAnyDay(sample, 0);
  }
}
