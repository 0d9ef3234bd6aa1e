import { isRoundGame, SORTS, type Sort } from '../../core/standings.ts';
import { button, type Choice, type Row, select } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';
import { turnButtons } from '../views/pages.ts';
import { TABLE_PERIODS, type TablePeriod } from './ids.ts';

/** Which table is shown. Every control carries it, so nothing is stored. */
export interface Selection {
  /** A daily game's id, `all`, or a game of rounds. */
  readonly game: string;
  readonly period: TablePeriod;
  /** The period is the one around this day. Left out, it is seen from today. */
  readonly day: number | undefined;
  readonly sort: Sort;
  /** From 1. */
  readonly page: number;
}

export const PARTS = {
  game: part.text,
  period: part.oneOf(TABLE_PERIODS),
  page: part.integer,
  askerId: part.text,
  sort: part.optional(part.oneOf(SORTS)),
  day: part.optional(part.integer),
};

export const SHOW_PAGE = customId('leaderboard:page', PARTS);
export const CHOOSE_GAME = customId('leaderboard:game', PARTS);
export const CHOOSE_PERIOD = customId('leaderboard:period', PARTS);

/** Rounds are not played by the day, so they have no streaks. */
export function sortsOf(game: string): Sort[] {
  return SORTS.filter((sort) => !isRoundGame(game) || sort !== 'streak');
}

interface Offer {
  readonly games: readonly Choice[];
  readonly periods: readonly TablePeriod[];
  /** Of the period shown. */
  readonly periodName: string;
  readonly pages: number;
}

export function controls(
  t: Messages,
  shown: Selection & { readonly askerId: string },
  { games, periods, periodName, pages }: Offer,
): Row[] {
  const { game, period, day, sort, page } = shown;
  const words = t.leaderboard;
  const turns = turnButtons(t, { page, pages }, (page) => SHOW_PAGE.write({ ...shown, page }));
  // A third select would push the top of a full table off a phone's screen.
  const sorts = sortsOf(game);
  const nextSort = sorts[sorts.indexOf(sort) + 1] ?? 'points';
  const reorder = button(
    SHOW_PAGE.write({ ...shown, sort: nextSort, page: 1 }),
    words.sortButtons[nextSort],
  );
  return [
    select(CHOOSE_GAME.write(shown), games, { current: game }),
    select(
      CHOOSE_PERIOD.write(shown),
      periods.map((value) => ({ value, label: words.periods[value] })),
      day === undefined ? { current: period } : { placeholder: periodName },
    ),
    turns.toSpliced(1, 0, reorder),
  ];
}
