import type { Colours, Mark, Tile } from '../core/wordle/scoring.ts';
import type { Area } from './drawing.ts';
import { paint } from './paint/index.ts';
import { cachedSprite, type Stamp, spriteOf } from './sprite.ts';
import type { Paint } from './theme.ts';
import { type Block, box as boxBlock, space } from './toolkit/layout.ts';
import { onBackdrop } from './toolkit/picture.ts';
import { markStyle, tile as tileBlock } from './toolkit/tiles.ts';

// The parts of boards, which are drawn on every move: each is rendered once, and then copied.

interface BoxStyle extends Area {
  readonly fill: string;
  readonly radius?: number;
  readonly border?: string;
}

interface TileStyle extends Area, Paint {
  readonly border?: string;
  readonly letter?: string | undefined;
  readonly shape?: Mark | undefined;
}

interface TileGridStyle {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly gap: number;
  readonly colours: Colours;
}

/** The length of `count` things in a line with gaps between them. */
export function span(count: number, size: number, gap: number): number {
  return Math.max(0, count * (size + gap) - gap);
}

export function box(style: BoxStyle): Stamp {
  const { fill, border, radius } = style;
  return stamp(`box ${fill} ${border} ${radius}`, style, () =>
    boxBlock(space(0), { fill, border, radius }),
  );
}

export function tile(style: TileStyle): Stamp {
  const { width: size, height, fill, border, ink, letter, shape } = style;
  return stamp(`tile ${fill} ${border} ${ink} ${shape} ${letter}`, style, () =>
    tileBlock({ size, height, fill, border, ink, letter, shape }),
  );
}

/** A block of the toolkit as a cached sprite. `key` must settle how it looks. */
export function stamp(key: string, area: Area, block: () => Block): Stamp {
  const { x, y, width, height } = area;
  const sprite = cachedSprite(`${width} ${height} ${key}`, () =>
    spriteOf(paint(onBackdrop(block(), width, height)).colours(), width),
  );
  return { sprite, x: Math.round(x), y: Math.round(y) };
}

/** Rows of scored tiles, or of bare marks. */
export function tileGrid(
  rows: readonly (readonly (Mark | Tile)[])[],
  { x, y, size, gap, colours }: TileGridStyle,
): Stamp[] {
  return rows.flatMap((row, rowIndex) =>
    row.map((cell, column) =>
      tile({
        x: x + column * (size + gap),
        y: y + rowIndex * (size + gap),
        width: size,
        height: size,
        ...markStyle(cell, colours),
      }),
    ),
  );
}
