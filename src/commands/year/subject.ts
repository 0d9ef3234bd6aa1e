import type { DailyGame } from '../../core/dailies/index.ts';
import type { Colours } from '../../core/wordle/scoring.ts';
import { daysOfYear } from '../../core/year/days.ts';
import type { Messages } from '../../i18n/messages.ts';

/** Which year is drawn, and how. */
export interface Subject {
  readonly t: Messages;
  readonly colours: Colours;
  readonly game: DailyGame;
  readonly year: number;
  readonly today: number;
}

export function isOver({ year, today }: Subject): boolean {
  return today > daysOfYear(year).last;
}

/** "Wordle", or while the year lasts "Wordle, so far". */
export function gameSoFar(subject: Subject): string {
  const { t, game } = subject;
  return isOver(subject) ? game.name : t.year.soFar(game.name);
}
