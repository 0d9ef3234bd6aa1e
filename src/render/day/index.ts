import type { Drawing } from '../drawing.ts';
import { SPACE, THEME, TYPE } from '../theme.ts';
import {
  type Block,
  box,
  caption,
  columns,
  header,
  icon,
  panel,
  picture,
  row,
  space,
  stack,
  text,
} from '../toolkit/index.ts';
import { brief, FULLER_LAYOUTS, line, overview } from './puzzle.ts';
import type { DayView } from './view.ts';

/** The height left for puzzles. Clients shrink a taller picture to less than its full width. */
const ROOM = 640;
const GAP = 12;
const EMPTY_BOX = { border: THEME.slate, height: 150, padding: SPACE.medium };

/** A group's results of one day: the picture of a recap, and of the board of the day. */
export function dayDrawing(view: DayView): Drawing {
  const { title, subtitle, streak, puzzles, absence, changedNote } = view;
  const flame = row([icon('flame', 34), text(streak, { size: TYPE.heading })], { gap: 6 });
  const hasChanges = puzzles.some(({ scores }) => scores.some(({ isChanged }) => isChanged));
  return picture(
    [
      header({ title, subtitle, aside: streak > 0 && panel(flame, { padding: [10, 16] }) }),
      ...(puzzles.length > 0
        ? arrange(view)
        : [box(caption(absence, { size: TYPE.body, align: 'centre' }), EMPTY_BOX)]),
      // Discord's ALT badge covers the bottom left corner, so no player may stand there.
      hasChanges
        ? row([icon('pencil', 18), caption(changedNote)], { gap: SPACE.small, justify: 'end' })
        : space(0, SPACE.medium),
    ],
    { gap: GAP },
  );
}

/**
 * The most played puzzle gets an overview, and each other a line, or half a line if there are many.
 * The room that is left buys fuller layouts, in the order of the puzzles.
 */
function arrange({ puzzles, colours }: DayView): Block[] {
  const fits = (blocks: readonly Block[]): boolean => stack(blocks, { gap: GAP }).height <= ROOM;
  let blocks = puzzles.map((puzzle, index) =>
    index === 0 ? overview(puzzle, colours) : line(puzzle),
  );
  if (!fits(blocks)) {
    return [...blocks.slice(0, 1), columns(puzzles.slice(1).map(brief), { count: 2, gap: 6 })];
  }
  for (const layout of FULLER_LAYOUTS) {
    for (const [index, puzzle] of puzzles.entries()) {
      const fuller = layout(puzzle, colours);
      if (!fuller) continue;
      if (!fits(blocks.with(index, fuller))) break;
      blocks = blocks.with(index, fuller);
    }
  }
  return blocks;
}
