import { type Drawing, plate } from '../drawing.ts';
import { MARGIN, SPACE, THEME, WIDTH } from '../theme.ts';
import { type Block, box, type Children, stack } from './layout.ts';

/** A whole picture: blocks one under another, as tall as they need. */
export function picture(
  children: Children,
  { gap = SPACE.medium }: { gap?: number } = {},
): Drawing {
  const page = box(stack(children, { gap }), { padding: MARGIN });
  return onBackdrop(page, WIDTH, Math.ceil(page.height));
}

export function onBackdrop(block: Block, width: number, height: number): Drawing {
  const area = { x: 0, y: 0, width, height };
  return { width, height, layers: [plate(area, 0, THEME.backdrop), ...block.draw(area)] };
}
