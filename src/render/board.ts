import { LRUCache } from 'lru-cache';
import type { WordLanguage } from '../core/languages/index.ts';
import { TURNS } from '../core/wordle/rules.ts';
import type { Colours, Row } from '../core/wordle/scoring.ts';
import { compose } from './compose.ts';
import { keyboard } from './keyboard.ts';
import { label } from './label.ts';
import { span, tile, tileGrid } from './parts.ts';
import type { Stamp } from './sprite.ts';
import { INNER_WIDTH, SPACE, THEME, TYPE, WIDTH } from './theme.ts';
import { sizeToFit } from './toolkit/tiles.ts';

interface BoardView {
  readonly rows: readonly Row[];
  readonly length: number;
  readonly language: WordLanguage;
  readonly colours: Colours;
  /** Who played each row, on a board that several people share. */
  readonly players?: readonly string[] | undefined;
}

// The board is no taller than it is wide, so that a phone has room for its text and buttons too.
const LARGEST_TILE = 62;
const GAP = 6;
const EDGE = 20;
const NAME_WIDTH = 180;

/** Every game starts from one of these. */
const blanks = new LRUCache<string, Buffer, BoardView>({
  max: 32,
  memoMethod: (_key, _stale, { context }) => composeBoard(context),
});

export function drawBoard(view: BoardView): Buffer {
  const { rows, length, language, players } = view;
  if (rows.length > 0) return composeBoard(view);
  return blanks.memo(`${language} ${length} ${Boolean(players)}`, { context: view });
}

function composeBoard({ rows, length, language, colours, players }: BoardView): Buffer {
  const nameRoom = players ? SPACE.medium + NAME_WIDTH : 0;
  const size = Math.min(LARGEST_TILE, sizeToFit(INNER_WIDTH - nameRoom, length, GAP));
  const rowWidth = span(length, size, GAP);
  const x = Math.min((WIDTH - rowWidth) / 2, (WIDTH + INNER_WIDTH) / 2 - nameRoom - rowWidth);
  const top = (turn: number): number => EDGE + turn * (size + GAP);

  const empty = Array.from({ length: TURNS - rows.length }, (_, ahead) => {
    const border = ahead === 0 && !isSolved(rows) ? THEME.muted : THEME.slate;
    return emptyRow(length, { x, y: top(rows.length + ahead), size, border });
  });
  const names = (players ?? []).slice(0, rows.length).map((name, turn) =>
    label(name, {
      x: x + rowWidth + SPACE.medium,
      y: top(turn) + size / 2,
      // No taller than its row, as two names must not overlap.
      size: Math.min(TYPE.body, size - 1),
      maxWidth: NAME_WIDTH,
      colour: THEME.muted,
    }),
  );
  const keys = keyboard(rows, language, colours, top(TURNS) - GAP + SPACE.medium);
  const played = tileGrid(rows, { x, y: EDGE, size, gap: GAP, colours });
  return compose({
    width: WIDTH,
    height: Math.max(...keys.map(({ y, sprite }) => y + sprite.height)) + EDGE,
    background: THEME.backdrop,
    stamps: [...played, ...empty.flat(), ...names, ...keys],
  });
}

function isSolved(rows: readonly Row[]): boolean {
  return rows.at(-1)?.every(({ mark }) => mark === 'correct') ?? false;
}

function emptyRow(
  length: number,
  { x, y, size, border }: { x: number; y: number; size: number; border: string },
): Stamp[] {
  const style = { y, width: size, height: size, border, fill: THEME.backdrop, ink: THEME.text };
  return Array.from({ length }, (_, column) => tile({ x: x + column * (size + GAP), ...style }));
}
