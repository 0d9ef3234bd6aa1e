import { CHANCES } from '../../core/hangman/rules.ts';
import { compose } from '../compose.ts';
import { canDraw } from '../font.ts';
import { label } from '../label.ts';
import { box, span, tile } from '../parts.ts';
import type { Stamp } from '../sprite.ts';
import { markPaint, type Paint, THEME, WIDTH } from '../theme.ts';
import { sceneSprite } from './scene.ts';
import { SCENE } from './scenery.ts';
import type { HangmanView } from './view.ts';
import { layOut, lineWidth, widthOf } from './word-layout.ts';

const EDGE = 14;
const GAP = 4;
/** A long alphabet takes more columns, and narrower keys, to stay beside the scene. */
const KEYS = { fewestColumns: 7, rows: 4, height: 42, room: 332 };
const KEYS_LEFT = WIDTH - EDGE - KEYS.room;
const CHANCE = { width: 28, height: 14, gap: 5 };
/** A tile's height over its width. */
const TILE_SHAPE = 1.15;

const MISSED: Paint = { fill: '#4a2229', ink: THEME.bad };

/** The word goes on top, as Discord's ALT badge covers the bottom left corner. */
export function drawHangman(view: HangmanView): Buffer {
  const word = wordTiles(view);
  const top = EDGE + word.height + EDGE;
  return compose({
    width: WIDTH,
    height: top + SCENE.height + EDGE,
    background: THEME.backdrop,
    stamps: [
      { sprite: sceneSprite(view.scene, view.misses, view.isWon), x: EDGE, y: top },
      ...chances(view.misses, top),
      ...keys(view, top + SCENE.height),
      ...word.stamps,
    ],
  });
}

function chances(misses: number, y: number): Stamp[] {
  const left = KEYS_LEFT + (KEYS.room - span(CHANCES, CHANCE.width, CHANCE.gap)) / 2;
  return Array.from({ length: CHANCES }, (_, index) =>
    box({
      x: left + index * (CHANCE.width + CHANCE.gap),
      y,
      width: CHANCE.width,
      height: CHANCE.height,
      radius: CHANCE.height / 2,
      fill: index < CHANCES - misses ? THEME.bad : THEME.panel,
    }),
  );
}

/** A miss is dark and a hit bright, so that they differ without their colours too. */
function keys({ keys: all, colours }: HangmanView, bottom: number): Stamp[] {
  const paints = {
    untried: { fill: THEME.slate, ink: THEME.text },
    hit: markPaint('correct', colours),
    miss: MISSED,
  };
  const top = bottom - span(KEYS.rows, KEYS.height, GAP);
  const shown = all.slice(-(KEYS.fewestColumns + 1) * KEYS.rows);
  const columns = Math.max(KEYS.fewestColumns, Math.ceil(shown.length / KEYS.rows));
  const pitch = Math.floor((KEYS.room + GAP) / columns);
  return shown.map(({ letter, state }, index) =>
    tile({
      x: KEYS_LEFT + (index % columns) * pitch,
      y: top + Math.floor(index / columns) * (KEYS.height + GAP),
      width: pitch - GAP,
      height: KEYS.height,
      letter: drawable(letter),
      ...paints[state],
    }),
  );
}

function wordTiles({ slots, isMirrored, colours }: HangmanView): {
  stamps: Stamp[];
  height: number;
} {
  const { pitch, lines } = layOut(slots, WIDTH - 2 * EDGE + GAP);
  const height = Math.round((pitch - GAP) * TILE_SHAPE);
  const paints = {
    given: { fill: THEME.backdrop, ink: THEME.text },
    hidden: { fill: THEME.key, ink: THEME.text },
    found: { fill: THEME.text, ink: THEME.backdrop },
    fresh: markPaint('correct', colours),
    missed: MISSED,
  };
  const stamps = lines.flatMap((line, row) => {
    let x = (WIDTH + GAP - lineWidth(line, pitch)) / 2;
    return (isMirrored ? line.toReversed() : line).flatMap((slot) => {
      const width = widthOf(slot, pitch) - GAP;
      const place = { x, y: EDGE + row * (height + 2 * GAP), width, height };
      x += width + GAP;
      if (slot.sign === ' ') return [];
      if (slot.state === 'given') {
        const middle = {
          x: place.x + width / 2,
          y: place.y + height / 2,
          align: 'centre',
        } as const;
        return label(slot.sign ?? '', {
          ...middle,
          size: Math.round(pitch * 0.7),
          maxWidth: width + GAP,
        });
      }
      return tile({ letter: drawable(slot.sign ?? ''), ...place, ...paints[slot.state] });
    });
  });
  return { stamps, height: span(lines.length, height, 2 * GAP) };
}

/** The text beside the picture has the letters that the font lacks. */
function drawable(letter: string): string {
  return letter === '' || canDraw(letter) ? letter : '•';
}
