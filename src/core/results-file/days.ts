import { DAY, dayNear, dayOf, yearOf } from '../calendar.ts';
import type { GameFacts } from '../dailies/model/game.ts';
import { puzzleDay } from '../dailies/puzzles.ts';
import { numberOf } from '../dailies/text/patterns.ts';
import { DATE_ORDERS, type DateOrder, readDate, type WrittenDate } from './dates.ts';
import type { Place, Question, ReadOptions } from './model.ts';

/** No daily game is older. */
const EARLIEST = Date.UTC(2014, 0, 1) / DAY;
/** Groups began to keep sheets with Wordle, so `13/01/24` is not in 2013. */
const EARLIEST_LIKELY = Date.UTC(2021, 0, 1) / DAY;

/** The day of the puzzle that a cell numbers, as in `1,234`, `#1234` or `Wordle 1234`. */
export function numberedDay(game: GameFacts, cell = ''): number | undefined {
  const [, digits] =
    /^[\p{L} .#°]{0,30}(\d{1,2}[,.'’\s]\d{3}|\d{1,4})(?:[.,]0)?$/u.exec(cell) ?? [];
  return digits && game.dayZero ? puzzleDay(game, numberOf(digits)) : undefined;
}

export function hadPuzzle(game: GameFacts, day: number, today: number): boolean {
  return day >= (game.dayZero ? puzzleDay(game, 0) : EARLIEST) && day <= today + 1;
}

/** The day of each cell of a column, read in the one order that fits them all, or a question. */
export function daysOf(
  cells: readonly Place[],
  { today, dateOrder, year }: ReadOptions,
): (number | undefined)[] | Question {
  const known = new Map<string, WrittenDate | undefined>();
  const dates = cells.map(({ text }) => {
    if (!known.has(text)) known.set(text, readDate(text));
    return known.get(text);
  });
  const readings = (dateOrder ? [dateOrder] : DATE_ORDERS).map((order) => {
    const days = inOrder(dates, order, year, today);
    const fits = days.map((day) => day !== undefined && day >= EARLIEST_LIKELY && day <= today + 1);
    return { order, days, fits, count: fits.filter(Boolean).length };
  });
  const [best, ...others] = readings.sort((a, b) => b.count - a.count);
  if (!best) return [];
  // An order is out once the best one reads many more of the cells that only one of them can read.
  const rivals = others.filter(({ days, fits, count }) => {
    const onlyHere = fits.filter((fit, row) => fit && !best.fits[row]).length;
    const differs = days.some((day, row) => fits[row] && best.fits[row] && day !== best.days[row]);
    return differs && best.count - count <= 4 * onlyHere;
  });
  const all = [best, ...rivals];
  const doubt = cells.findIndex(
    (_, row) =>
      all.every(({ fits }) => fits[row]) && all.some(({ days }) => days[row] !== best.days[row]),
  );
  const [doubted, undated] = [cells[doubt], dates.findIndex((date) => lacksYear(date, best.order))];
  if (doubted) {
    const choices = all.map(({ order, days }) => ({ order, day: days[doubt] ?? 0 }));
    return { ok: false, code: 'question', ask: 'dateOrder', cell: doubted, readings: choices };
  }
  const cell = cells[undated];
  const hasYearAbove = dates.slice(0, undated).some((date) => date?.[best.order]);
  if (cell && !hasYearAbove && year === undefined) {
    return {
      ok: false,
      code: 'question',
      ask: 'year',
      cell,
      likely: yearOf(best.days[undated] ?? today),
    };
  }
  return best.days;
}

/** Without `year`, dates that have none are put as late as they can be. */
function inOrder(
  dates: readonly (WrittenDate | undefined)[],
  order: DateOrder,
  year: number | undefined,
  today: number,
): (number | undefined)[] {
  const from = (firstYear: number): (number | undefined)[] => {
    let near: number | undefined;
    return dates.map((date) => {
      const parts = date?.[order];
      if (!parts) return undefined;
      const day =
        parts.year === undefined && near !== undefined
          ? dayNear(near, parts.month, parts.day)
          : dayOf(parts.year ?? firstYear, parts.month, parts.day);
      near = day ?? near;
      return day;
    });
  };
  const days = from(year ?? yearOf(today));
  if (year !== undefined || !dates.some((date) => lacksYear(date, order))) return days;
  const last = days.reduce<number>((latest, day) => Math.max(latest, day ?? 0), 0);
  return last <= today + 1 ? days : from(yearOf(today) - Math.ceil((last - today - 1) / 365.25));
}

function lacksYear(date: WrittenDate | undefined, order: DateOrder): boolean {
  const parts = date?.[order];
  return parts !== undefined && parts.year === undefined;
}
