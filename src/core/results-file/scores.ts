import { bucketsFor, isPossible, type Outcome, type Scoring } from '../dailies/model/scoring.ts';
import { secondsOf } from '../dailies/text/patterns.ts';
import { readDate } from './dates.ts';

export type Score = Outcome & { readonly hard: boolean };

const NOT_PLAYED = /^(?:[-–—_./]*|#?n\/?a|dnp|null|none|nan)$/i;
const LOST = /^(?:[x×✗✘χ]|❌|fail(?:ed)?|lost|loss|dnf)$/iu;
const FRACTION = /^(\S+?) ?\/ ?(\d{1,2})$/;
const WHOLE = /^(\d{1,3}(?:[,.'’\s]\d{3})+|\d{1,7})(?:[.,]0{1,2})?$/;
/** Not with three decimals, as `1.234` may be a thousand and more. */
const DECIMAL = /^(?:0[.,]\d{1,6}|\d{1,9}[.,](?:\d\d?|\d{4,16}))$/;
const CLOCK = /^(\d{0,3}):([0-5]\d)(?::([0-5]\d))?(?:[.,]\d{1,3})?(?: ?([ap])m)?$/i;
const SPOKEN_TIME = /^(?=.)(?:(\d{1,3}) ?(?:min|m|['’]) ?)?(?:(\d{1,4}) ?(?:sec|s|["”])?)?$/i;
const LONGEST = 30;

export function isBlank(cell: string): boolean {
  return NOT_PLAYED.test(cell);
}

/** Reads the cells of one sheet, which tell together how its times are meant. */
export function scoreReader(
  scoring: Scoring,
  cells: readonly string[],
): (cell: string) => Score | undefined {
  const isShifted = scoring.unit === 'seconds' ? shiftedTimes(cells) : () => false;
  const known = new Map<string, Score | undefined>();
  return (cell) => {
    if (cell.length > LONGEST) return undefined;
    if (!known.has(cell)) known.set(cell, readScore(scoring, cell, isShifted));
    return known.get(cell);
  };
}

export function canWinWith(scoring: Scoring, score: number): boolean {
  if (!isPossible(scoring, score)) return false;
  const worst = scoring.byPlacing ? null : (bucketsFor(scoring).at(-1)?.worst ?? null);
  return worst === null || (scoring.better === 'lower' ? score <= worst : score >= worst);
}

/** A score as the export writes it. A spreadsheet may have changed its decimal point. */
export function exportedScore(scoring: Scoring, cell: string): number | undefined {
  const isDecimal = scoring.decimals && /^-?\d{1,9}[.,]\d{1,16}$/.test(cell);
  return isDecimal ? Number(cell.replace(',', '.')) : numberOf(scoring, cell);
}

export function wholeNumber(cell: string): number | undefined {
  const digits = WHOLE.exec(cell)?.[1]?.replace(/\D/g, '');
  return digits && digits.length <= 9 ? Number(digits) : undefined;
}

function readScore(
  scoring: Scoring,
  cell: string,
  isShifted: (hours: number) => boolean,
): Score | undefined {
  const hard = cell.endsWith('*');
  const text = cell.normalize('NFKC').replace(/^'|\ufe0f|\s*\*$/g, '');
  const [, above, outOf] = FRACTION.exec(text) ?? [];
  const figure = Number(outOf) === scoring.outOf ? (above ?? '') : text;
  if (LOST.test(figure))
    return scoring.loss === null ? undefined : { won: false, score: null, hard };
  const score =
    scoring.unit === 'seconds'
      ? timeOf(scoring, figure, isShifted)
      : (numberOf(scoring, figure) ?? fractionIn(figure, scoring.outOf));
  // Sheets count a loss as one worse than the worst win, so that it has an average.
  if (score === scoring.loss) return { won: false, score: null, hard };
  return score !== undefined && canWinWith(scoring, score) ? { won: true, score, hard } : undefined;
}

function numberOf({ decimals, unit }: Scoring, cell: string): number | undefined {
  const sign = /^[-−]/.test(cell) ? -1 : 1;
  const digits = cell.replace(unit === 'percent' ? /^[-−+]| ?%$/g : /^[-−+]/, '');
  if (decimals && DECIMAL.test(digits)) return sign * Number(digits.replace(',', '.'));
  const whole = decimals && /^\d+[.,]\d{3}$/.test(digits) ? undefined : wholeNumber(digits);
  return whole && sign * whole;
}

/** A spreadsheet takes a typed 4/6 for the 6th of April, or the 4th of June. */
function fractionIn(cell: string, outOf: number | undefined): number | undefined {
  const parts = /^[\d\s.,/]{0,5}$/.test(cell) ? undefined : readDate(cell)?.['day-first'];
  if (!parts || outOf === undefined) return undefined;
  if (parts.day === outOf) return parts.month;
  return parts.month === outOf ? parts.day : undefined;
}

function timeOf(
  scoring: Scoring,
  cell: string,
  isShifted: (hours: number) => boolean,
): number | undefined {
  const [, whole, fraction] = (scoring.decimals && /^(.+)[.,](\d{1,3}) ?s?$/.exec(cell)) || [];
  if (whole) {
    const seconds = timeOf(scoring, whole, () => false);
    return seconds === undefined ? undefined : Number(`${seconds}.${fraction}`);
  }
  const [, first, second, third, half] = CLOCK.exec(cell) ?? [];
  if (second === undefined) {
    const spoken = SPOKEN_TIME.exec(cell);
    return spoken ? Number(spoken[1] ?? 0) * 60 + Number(spoken[2] ?? 0) : undefined;
  }
  const lead = half ? (Number(first) % 12) + (/p/i.test(half) ? 12 : 0) : Number(first);
  const isMinutes = third === undefined || (third === '00' && isShifted(lead));
  return secondsOf(isMinutes ? `${lead}:${second}` : `${lead}:${second}:${third}`);
}

/**
 * A spreadsheet takes a typed 1:23 for an hour and 23 minutes, and shows it as 1:23:00, or as 1:23
 * up to 24 hours. That has happened if no time in the sheet has seconds of its own.
 */
function shiftedTimes(cells: readonly string[]): (hours: number) => boolean {
  const seconds = new Set(
    cells.filter((cell) => CLOCK.test(cell)).map((cell) => CLOCK.exec(cell)?.[3]),
  );
  if ([...seconds].some((part) => part !== undefined && part !== '00')) return () => false;
  return seconds.has(undefined) ? (hours) => hours >= 24 : () => true;
}
