import type { GridScore } from '../model/definition.ts';
import { LOST, type Outcome } from '../model/scoring.ts';
import { keycapValue, TILE } from '../text/emoji-grid.ts';

/** Undefined for a grid that the rule does not fit. */
export function gridOutcome(rule: GridScore, rows: readonly string[][]): Outcome | undefined {
  const cells = rows.flat();
  const lastRow = rows.at(-1) ?? [];
  const won = (score: number): Outcome => ({ won: true, score });
  switch (rule.by) {
    case 'count':
      return won(cells.filter((cell) => cell === rule.emoji).length);
    case 'place': {
      const tries = withoutSign(cells, rule.emoji);
      const place = tries.indexOf(rule.emoji) + 1;
      if (place > 0) return tries.slice(place).every(isBlank) ? won(place) : undefined;
      return tries.length === rule.width && !isBlank(tries.at(-1) ?? '') ? LOST : undefined;
    }
    case 'rows':
      if (rows.some((row) => row.length !== rule.width)) return undefined;
      if (!isSolid(lastRow)) return LOST;
      return lastRow[0] === rule.emoji ? won(rows.length) : undefined;
    case 'mixed-rows': {
      if (rows.some((row) => row.length !== rule.width)) return undefined;
      const mixed = rows.filter((row) => !isSolid(row)).length;
      if (!isSolid(lastRow)) return mixed >= rule.width ? LOST : undefined;
      return new Set(rows.filter(isSolid).flat()).size === rule.width ? won(mixed) : undefined;
    }
    case 'sum': {
      const values = cells.map((cell) => (cell === rule.zero ? 0 : keycapValue(cell)));
      const counted = values.slice(Number(values[0] === undefined && !TILE.test(cells[0] ?? '')));
      if (counted.every((value) => value !== undefined))
        return won(counted.reduce((sum, value) => sum + value, 0));
      return cells.includes('🟥') && values.some(Boolean) ? LOST : undefined;
    }
  }
}

/** A game may lead a row of tiles with an emoji of its own, which is no try. */
export function withoutSign(cells: readonly string[], winner: string): string[] {
  const [first = '', ...rest] = cells;
  const isSign =
    first !== winner &&
    !TILE.test(first) &&
    rest.every((cell) => TILE.test(cell)) &&
    TILE.test(winner);
  return isSign ? rest : [...cells];
}

export function isBlank(cell: string): boolean {
  return /[⬛⬜⚪⚫]/u.test(cell);
}

function isSolid(row: readonly string[]): boolean {
  return new Set(row).size === 1;
}
