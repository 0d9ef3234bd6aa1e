import type { Grid } from '../../core/dailies/index.ts';
import type { Colours } from '../../core/wordle/scoring.ts';
import { type Block, row, sizeToFit, stack } from '../toolkit/index.ts';
import { cellBlock } from './cell.ts';

export interface GridRoom {
  readonly width: number;
  readonly height: number;
  readonly largestCell: number;
  readonly gap: number;
}

const MOST_SPACED_CELLS = 12;

/** A result's grid, with cells as large as its room allows. */
export function gridBlock(grid: Grid, room: GridRoom, colours: Colours): Block {
  const width = Math.max(...grid.map(widthInCells));
  const gap = Math.max(width, grid.length) > MOST_SPACED_CELLS ? 1 : room.gap;
  const size = Math.min(
    room.largestCell,
    sizeToFit(room.width, width, gap),
    sizeToFit(room.height, grid.length, gap),
  );
  const line = (cells: Grid[number]): Block =>
    row(
      cells.map((cell) => cellBlock(cell, Math.max(1, size), colours)),
      { gap },
    );
  return stack(grid.map(line), { gap });
}

/** A label is as wide as its text, at about two characters a cell, and its padding. */
function widthInCells(cells: Grid[number]): number {
  return cells.reduce(
    (total, { shape, text = '' }) => total + (shape === 'label' ? 0.4 + text.length * 0.42 : 1),
    0,
  );
}
