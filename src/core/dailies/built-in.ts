import type { WordLanguage } from '../languages/index.ts';
import { Catalogue } from './catalogue.ts';
import type { DailyGame } from './model/game.ts';

/** The catalogue of a server that has changed nothing. */
export const BUILT_IN = new Catalogue();

export function ownGame(language: WordLanguage): DailyGame {
  return BUILT_IN.get(`wordhall-${language}`);
}

/**
 * Compiles the patterns that a game's readers start with. V8 does that on the first two runs of a
 * pattern, which for a message that names every game takes many times as long as reading it.
 */
export function warmUpReader({ name, readers }: DailyGame): void {
  const sample = `${name} #100 1/6 0:30\n🟩🟩🟩🟩🟩`;
  for (let run = 0; run < 2; run++) {
    for (const { heading } of readers) sample.search(heading);
    BUILT_IN.readAnyDay(sample, 0);
  }
}
