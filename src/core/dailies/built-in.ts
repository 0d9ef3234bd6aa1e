import type { WordLanguage } from '../languages/index.ts';
import { Catalogue } from './catalogue.ts';
import type { DailyGame } from './model/game.ts';

/** The catalogue of a server that has changed nothing. */
export const BUILT_IN = new Catalogue();

export function ownGame(language: WordLanguage): DailyGame {
  return BUILT_IN.get(`wordhall-${language}`);
}
