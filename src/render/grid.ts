import type { Row, Tile } from '../core/wordle/scoring.ts';
import { compose } from './compose.ts';
import { type GridStyle, gridSize } from './grid-svg.ts';
import { largeTile } from './large-tile.ts';
import { markColour } from './palette.ts';
import { cachedSprite, rasterise, type Sprite } from './sprite.ts';
import { THEME } from './theme.ts';
import { tileFace } from './tile-face.ts';

export const DEFAULT_SIZE = 72;
const LARGE_TILE = 150;

/** The picture of `gridSvg`, with its letters in the bundled font. */
export function drawGrid(rows: readonly Row[], style: GridStyle): Buffer {
  const { letters, colours, size, spacing } = style;
  const pitch = size + spacing;
  // Tiles of any other size are seldom needed again, and are kept for this grid only.
  const tiles = new Map<string, Sprite>();
  const spriteOf = (tile: Tile): Sprite => {
    const key = `grid ${tile.mark} ${colours} ${letters ? tile.letter : ''}`;
    if (size === DEFAULT_SIZE) return cachedSprite(key, () => gridTile(tile, style));
    const sprite = tiles.get(key) ?? gridTile(tile, style);
    tiles.set(key, sprite);
    return sprite;
  };
  const stamps = rows.flatMap((row, rowIndex) =>
    row.map((tile, column) => ({
      sprite: spriteOf(tile),
      x: column * pitch,
      y: rowIndex * pitch,
    })),
  );
  return compose({ ...gridSize(rows, style), stamps });
}

function gridTile({ letter, mark }: Tile, { letters, colours, size }: GridStyle): Sprite {
  const shapeFill = mark === 'absent' ? THEME.text : THEME.backdrop;
  const face = tileFace({
    width: size,
    height: size,
    letter: letters ? { text: letter, fill: 'white' } : undefined,
    shape: colours === 'shapes' ? { mark, fill: shapeFill } : undefined,
  });
  const fill = markColour(mark, colours);
  if (size >= LARGE_TILE) return largeTile(size, fill, face);
  return rasterise(size, size, `<rect width="${size}" height="${size}" fill="${fill}"/>${face}`);
}
