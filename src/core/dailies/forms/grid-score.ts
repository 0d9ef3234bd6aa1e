import type { GridScore } from '../model/definition.ts';
import type { Outcome } from '../model/scoring.ts';

const LOST: Outcome = { won: false, score: null };
const UNUSED = /[⬛⬜⚪⚫]/u;

/** Undefined for a grid that the rule does not fit. */
export function gridOutcome(rule: GridScore, rows: readonly string[][]): Outcome | undefined {
  const cells = rows.flat();
  const lastRow = rows.at(-1) ?? [];
  const won = (score: number): Outcome => ({ won: true, score });
  switch (rule.by) {
    case 'count':
      return won(cells.filter((cell) => cell === rule.emoji).length);
    case 'place': {
      // One emoji may lead the row as the game's sign.
      if (cells.length < rule.width || cells.length > rule.width + 1) return undefined;
      const tries = cells.slice(-rule.width);
      const place = tries.indexOf(rule.emoji) + 1;
      if (place > 0) return tries.includes(rule.emoji, place) ? undefined : won(place);
      return UNUSED.test(tries.at(-1) ?? '') ? undefined : LOST;
    }
    case 'rows':
      if (rows.some((row) => row.length !== rule.width)) return undefined;
      if (!isSolid(lastRow)) return LOST;
      return lastRow[0] === rule.emoji ? won(rows.length) : undefined;
    case 'cells':
      return cells.at(-1) === rule.emoji ? won(cells.length) : undefined;
    case 'mixed-rows': {
      if (rows.some((row) => row.length !== rule.width)) return undefined;
      const mixed = rows.filter((row) => !isSolid(row)).length;
      if (!isSolid(lastRow)) return mixed >= rule.width ? LOST : undefined;
      return new Set(rows.filter(isSolid).flat()).size === rule.width ? won(mixed) : undefined;
    }
    case 'sum': {
      const digits = cells.slice(Number(!isKeycap(cells[0] ?? '')));
      if (!digits.every(isKeycap)) return undefined;
      return won(digits.reduce((sum, cell) => sum + Number(cell.charAt(0)), 0));
    }
  }
}

function isSolid(row: readonly string[]): boolean {
  return new Set(row).size === 1;
}

function isKeycap(cell: string): boolean {
  return cell.endsWith('\u20e3');
}
