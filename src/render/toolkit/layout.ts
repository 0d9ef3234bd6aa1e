import { inBatches } from '../../core/batches.ts';
import { type Area, inset, type Layer, plate } from '../drawing.ts';
import { RADIUS } from '../theme.ts';

/** A part of a picture. It states the room that it wants, and draws in the room that it gets. */
export interface Block {
  /** A function, because measuring text has a cost and most layouts never ask. */
  width(): number;
  readonly height: number;
  /** Whether it can do with less than its width, as text can by losing its end. */
  readonly shrinks?: boolean;
  /** Its share of what is left in a row once the other blocks have their width. */
  readonly grow?: number;
  draw(area: Area): Layer[];
}

/** Anything but a block is left out, so that `isWinner && crown()` can stand in a list. */
export type Children = readonly (Block | false | null | undefined)[];

const ALIGNMENTS = { start: 0, centre: 0.5, end: 1 } as const;
export type Align = keyof typeof ALIGNMENTS;

interface RowStyle {
  readonly gap?: number;
  /** Up and down. `stretch` makes boxes equally tall. */
  readonly align?: Align | 'stretch';
  /** Left and right, when nothing grows. */
  readonly justify?: Align;
}

/** Blocks side by side. If they are too wide, those with text give way. */
export function row(children: Children, style: RowStyle = {}): Block {
  const { gap = 0, align = 'centre', justify = 'start' } = style;
  const blocks = present(children);
  const gaps = gapsBetween(blocks, gap);
  return {
    width: () => sum(blocks.map((block) => block.width())) + gaps,
    height: Math.max(0, ...blocks.map(({ height }) => height)),
    shrinks: blocks.some(({ shrinks }) => shrinks),
    draw(area) {
      const widths = shareWidth(blocks, area.width - gaps);
      let x = area.x + offset(justify, area.width - gaps - sum(widths));
      const layers: Layer[] = [];
      for (const [index, block] of blocks.entries()) {
        const width = widths[index] ?? 0;
        const height = align === 'stretch' ? area.height : block.height;
        const y = area.y + offset(align, area.height - height);
        layers.push(...block.draw({ x, y, width, height }));
        x += width + gap;
      }
      return layers;
    },
  };
}

function shareWidth(blocks: readonly Block[], room: number): number[] {
  const cells = blocks.map((block) => ({ block, width: block.grow ? 0 : block.width() }));
  const spare = room - sum(cells.map(({ width }) => width));
  if (spare >= 0) {
    const shares = sum(blocks.map(({ grow = 0 }) => grow)) || 1;
    return cells.map(({ block, width }) => width + (spare * (block.grow ?? 0)) / shares);
  }
  // The widest give way first, so a long name is cut and the short figure beside it is not.
  const yielding = cells.filter(({ block }) => block.shrinks).sort((a, b) => a.width - b.width);
  let left = Math.max(0, spare + sum(yielding.map(({ width }) => width)));
  for (const [index, cell] of yielding.entries()) {
    cell.width = Math.min(cell.width, left / (yielding.length - index));
    left -= cell.width;
  }
  return cells.map(({ width }) => width);
}

/** Blocks one under another. Each gets the whole width, unless `align` says otherwise. */
export function stack(
  children: Children,
  { gap = 0, align = 'stretch' }: { gap?: number; align?: Align | 'stretch' } = {},
): Block {
  const blocks = present(children);
  return {
    width: () => Math.max(0, ...blocks.map((block) => block.width())),
    height: sum(blocks.map(({ height }) => height)) + gapsBetween(blocks, gap),
    shrinks: blocks.some(({ shrinks }) => shrinks),
    draw(area) {
      let y = area.y;
      const layers: Layer[] = [];
      for (const block of blocks) {
        const width = align === 'stretch' ? area.width : Math.min(area.width, block.width());
        const x = area.x + offset(align, area.width - width);
        layers.push(...block.draw({ x, y, width, height: block.height }));
        y += block.height + gap;
      }
      return layers;
    },
  };
}

/** Equal cells, `count` to a line. A short last line keeps the cells' width. */
export function columns(
  children: Children,
  { count, gap = 0, justify = 'start' }: { count: number; gap?: number; justify?: Align },
): Block {
  const lines = inBatches(present(children), count).map((blocks): Block => {
    const cells = row(
      blocks.map((block) => grow(block)),
      { gap, align: 'stretch' },
    );
    const missing = count - blocks.length;
    return {
      ...cells,
      draw(area) {
        const unused = (missing * (area.width + gap)) / count;
        const x = area.x + offset(justify, unused);
        return cells.draw({ ...area, x, width: area.width - unused });
      },
    };
  });
  return stack(lines, { gap });
}

interface BoxStyle {
  /** All round, or above and below and then left and right. */
  readonly padding?: number | readonly [number, number];
  readonly fill?: string | undefined;
  readonly border?: string | undefined;
  readonly radius?: number;
  readonly width?: number;
  readonly height?: number;
  /** Left and right. Up and down, the child is always in the middle. */
  readonly align?: Align | 'stretch';
}

const BORDER_WIDTH = 2;

/** Gives a block a size, padding or a rounded background. */
export function box(child: Block, style: BoxStyle): Block {
  const { padding = 0, fill, border, radius = RADIUS, align = 'stretch' } = style;
  const [above, beside] = typeof padding === 'number' ? [padding, padding] : padding;
  const content = stack([child], { align });
  return {
    width: () => style.width ?? child.width() + 2 * beside,
    height: style.height ?? child.height + 2 * above,
    shrinks: style.width === undefined && child.shrinks,
    draw(area) {
      const inside = {
        x: area.x + beside,
        y: area.y + offset('centre', area.height - child.height),
        width: area.width - 2 * beside,
        height: child.height,
      };
      const layers: Layer[] = fill ? [plate(area, radius, fill)] : [];
      // The border lies half outside, so that it covers the edge of the fill.
      const half = BORDER_WIDTH / 2;
      if (border) layers.push(plate(inset(area, -half), radius + half, border, BORDER_WIDTH));
      return layers.concat(content.draw(inside));
    },
  };
}

/** In a row, takes a share of the spare width instead of the block's own. */
export function grow(block: Block = space(0), share = 1): Block {
  return { ...block, grow: share };
}

export function space(width: number, height = 0): Block {
  return { width: () => width, height, draw: () => [] };
}

/** Keeps its size, and starts on a whole pixel. */
export function fixed(width: number, height: number, draw: Block['draw']): Block {
  return {
    width: () => width,
    height,
    draw: ({ x, y }) => draw({ x: Math.round(x), y: Math.round(y), width, height }),
  };
}

/** Free-form SVG. It is written only when drawn, as a picture may try several layouts. */
export function shape(width: number, height: number, svg: () => string): Block {
  return fixed(width, height, (area) => [{ kind: 'decal', ...area, svg: svg() }]);
}

export function offset(align: Align | 'stretch', spare: number): number {
  return align === 'stretch' ? 0 : Math.round(spare * ALIGNMENTS[align]);
}

function present(children: Children): Block[] {
  return children.filter((child): child is Block => Boolean(child));
}

function gapsBetween(blocks: readonly Block[], gap: number): number {
  return Math.max(0, blocks.length - 1) * gap;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
