import { gridOutcome, isBlank, withoutSign } from '../dailies/forms/grid-score.ts';
import type { GridScore } from '../dailies/model/definition.ts';
import type { Unit } from '../dailies/model/scoring.ts';
import { type EmojiGrid, emojiRows, TILE } from '../dailies/text/emoji-grid.ts';
import type { Clue } from './clue.ts';

const WINNERS = ['🟩', '✅', '🟢', '✔', '🏆', '⭐', '🎯', '💚', '📌', '🎉'];
const PENALTIES = /[💡❌🟥🔴✖💔]/u;

/** Every score that a grid could stand for. */
export function gridClues(grid: EmojiGrid): Clue[] {
  const rows = emojiRows(grid);
  const cells = rows.flat();
  // Among numbers, emoji are labels, and hardly a score.
  const areLabels =
    grid.rows.every((row) => row.some((cell) => /^\d[\d,.'’ ]*$/.test(cell))) &&
    grid.rows.flat().length > 1.6 * cells.length;
  const kinds = [...new Set(cells)].filter((emoji) => !emoji.endsWith('\u20e3'));
  const lastRow = rows.at(-1) ?? [];
  const width = lastRow.length;
  const winner =
    WINNERS.find((emoji) => cells.includes(emoji)) ??
    (/[🔴⚪]/u.test(cells.join('')) ? '🟢' : '🟩');
  const clue = (rule: GridScore, unit: Unit, weight: number, outOf?: number): Clue[] => {
    const outcome = gridOutcome(rule, rows);
    if (!outcome) return [];
    const found = { value: outcome.score, where: rule, ways: [{ score: rule }] };
    return [
      { ...found, unit, outOf, lowerWins: unit !== 'points', weight: areLabels ? -6 : weight },
    ];
  };
  const tries = withoutSign(cells, winner);
  const placeWeight = rows.length > 1 ? 1.5 : isBlank(tries.at(-1) ?? '') ? 5 : 3.5;
  const keycaps = cells.filter((cell) => cell.endsWith('\u20e3'));
  const numbersRounds = keycaps.every((cell, index) => cell.startsWith(String(index + 1)));
  const isWinningRow =
    new Set(lastRow).size === 1 &&
    !isBlank(lastRow[0] ?? '') &&
    rows.slice(0, -1).every((row) => new Set(row).size > 1 || row[0] !== lastRow[0]);
  return [
    ...(rows.length > 3 && width > 2 && kinds.length === width
      ? clue({ by: 'mixed-rows', width }, 'mistakes', 4.2)
      : []),
    // Blanks after the win show how many tries there are.
    ...(tries.includes(winner) || (rows.length === 1 && tries.every((cell) => TILE.test(cell)))
      ? clue(
          { by: 'place', emoji: winner, width: tries.length },
          'guesses',
          placeWeight,
          tries.at(-1) === winner ? undefined : tries.length,
        )
      : []),
    ...(isWinningRow && width > 2
      ? clue({ by: 'rows', emoji: lastRow[0] ?? '', width }, 'guesses', rows.length > 1 ? 3 : 2)
      : []),
    ...(numbersRounds
      ? []
      : clue(
          { by: 'sum', ...(cells.includes('❌') && { zero: '❌' }) },
          cells[0] === keycaps[0] ? 'guesses' : 'points',
          4,
        )),
    ...kinds.slice(0, 6).flatMap((emoji) => {
      const unit = emoji === '💡' ? 'hints' : PENALTIES.test(emoji) ? 'mistakes' : 'points';
      const weight = emoji === '💡' ? 4 : emoji === winner || emoji === '⭐' ? 2.5 : 0.5;
      return clue({ by: 'count', emoji }, unit, weight);
    }),
  ];
}
