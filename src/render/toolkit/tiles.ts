import type { Colours, Mark, Tile } from '../../core/wordle/scoring.ts';
import { type Layer, plate } from '../drawing.ts';
import { markPaint, type Paint, THEME } from '../theme.ts';
import { letterOn, shapeOn } from '../tile-face.ts';
import { type Block, fixed, row, stack } from './layout.ts';

export interface TileStyle {
  readonly size: number;
  /** For a tile that is not square, such as a key. */
  readonly height?: number;
  readonly fill?: string;
  readonly border?: string | undefined;
  readonly letter?: string | undefined;
  readonly ink?: string;
  /** Draws this mark's shape, for the `shapes` colours. */
  readonly shape?: Mark | undefined;
}

/** A rounded square of any colour, with or without a letter. */
export function tile(style: TileStyle): Block {
  const { size: width, height = width, fill, border, letter, shape, ink = THEME.text } = style;
  const radius = Math.round(width / 6);
  const face = {
    width,
    height,
    letter: letter ? { text: letter, fill: ink } : undefined,
    shape: shape && { mark: shape, fill: ink },
  };
  return fixed(width, height, (area) => {
    const layers: Layer[] = fill ? [plate(area, radius, fill)] : [];
    if (border) layers.push(plate(area, radius, border, Math.max(2, Math.round(width / 24))));
    if (shape) layers.push({ kind: 'decal', ...area, svg: shapeOn(face) });
    const lettering = letterOn(face);
    if (lettering) layers.push({ ...lettering, x: area.x + lettering.x, y: area.y + lettering.y });
    return layers;
  });
}

/** How a scored tile, or a bare mark, looks in a player's colours. */
export function markStyle(
  cell: Mark | Tile,
  colours: Colours,
): Paint & Pick<TileStyle, 'letter' | 'shape'> {
  const { mark, letter } = typeof cell === 'string' ? { mark: cell, letter: undefined } : cell;
  return { letter, shape: colours === 'shapes' ? mark : undefined, ...markPaint(mark, colours) };
}

/** Rows of scored tiles, or of bare marks. */
export function tileGrid(
  rows: readonly (readonly (Mark | Tile)[])[],
  { size, gap, colours }: { size: number; gap: number; colours: Colours },
): Block {
  const line = (cells: readonly (Mark | Tile)[]): Block =>
    row(
      cells.map((cell) => tile({ size, ...markStyle(cell, colours) })),
      { gap },
    );
  return stack(rows.map(line), { gap });
}

/** The largest whole size at which `count` things and their gaps fit in `room`. */
export function sizeToFit(room: number, count: number, gap: number): number {
  return Math.floor((room + gap) / count) - gap;
}
