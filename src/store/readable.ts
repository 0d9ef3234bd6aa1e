import { ALL_TIME, isoDate } from '../core/calendar.ts';
import { type DailyGame, gridOf, puzzleNumber } from '../core/dailies/index.ts';
import { scoreFor } from '../core/dailies/model/scoring.ts';
import { isWordLanguage, WORD_LANGUAGE } from '../core/languages/index.ts';
import { NO_RANKING } from './ledger/first-scores.ts';
import { type ClaimRow, resultIn, type Slot } from './ledger/slots.ts';
import type { Tables } from './tables.ts';

// Stored rows as a person can read them: dates, names and truth values in place of codes.

const DAY_COLUMN = /^day$|Day$/;
const MOMENT_COLUMN = /^deadline$|At$/;
const FLAG_COLUMN =
  /^(?:won|bare|changed|crown|hard|finished|gaveUp|hosted|solved|optedOut|privateLetters|departed|hasCheckMark)$/;

export function readable(row: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(row).map(([column, value]) => [column, readableValue(column, value)]),
  );
}

export function readableResult<Row extends ClaimRow & { averaged?: number }>(
  row: Row,
  game: DailyGame,
): Omit<Row, 'detail' | 'messageId' | 'averaged'> {
  const { detail, messageId, averaged, ...columns } = row;
  const result = resultIn(row, game);
  const { unit } = game.scoring;
  return {
    ...columns,
    messageId: messageId || null,
    number: puzzleNumber(result),
    unit,
    guesses: unit === 'guesses' ? result.score : undefined,
    countsInAverageAs: averaged,
    hard: result.detail.hard,
    grid: gridOf(result).map((cells) =>
      cells.map(({ meaning, text }) => text ?? meaning).join(' '),
    ),
  };
}

/** The score with which a slot first counted, in place of its ranking. Null for a loss or none. */
export function withFirstScore(
  { firstRanking, ...row }: Slot & { firstRanking: number },
  { scoring }: DailyGame,
): object {
  const firstScore = firstRanking === NO_RANKING ? null : scoreFor(scoring, firstRanking);
  return { ...row, unit: scoring.unit, firstScore };
}

export function readableTotal(
  { firstDay, averaged, ...row }: Omit<Tables['resultTotals'], 'margin' | 'contests'>,
  game: DailyGame,
): object {
  const period = firstDay === ALL_TIME.first ? 'all time' : isoDate(firstDay).slice(0, 7);
  const { unit } = game.scoring;
  return { ...row, period, unit, average: averaged / row.played };
}

function readableValue(column: string, value: unknown): unknown {
  if (typeof value === 'number') {
    if (DAY_COLUMN.test(column)) return value === 0 ? null : isoDate(value);
    if (MOMENT_COLUMN.test(column)) return new Date(value).toISOString();
    if (FLAG_COLUMN.test(column)) return value === 1;
  }
  if (typeof value !== 'string') return value;
  if (/language$/i.test(column) && isWordLanguage(value)) return WORD_LANGUAGE[value].name;
  return value;
}
