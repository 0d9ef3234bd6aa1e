import { LRUCache } from 'lru-cache';
import { inkOf, type Outline, outlineOf, PLAIN_TEXT, type Weight } from './outline.ts';

/** Measured in ems from the start of the baseline. */
export interface Line {
  readonly text: string;
  readonly pieces: readonly { readonly outline: Outline; readonly x: number }[];
  /** The edges of the ink. */
  readonly left: number;
  readonly right: number;
}

/** Set after some text, it shows how far the pen has moved, even past a space. */
const STOP = '|';

const reaches = new LRUCache<string, number, { text: string; weight: Weight }>({
  max: 5000,
  memoMethod: (_key, _stale, { context }) => inkOf(context.text + STOP, context.weight).right,
});

/**
 * Names and figures are always new, and their letters never are. So plain text is set letter by
 * letter, each pair as far apart as resvg sets it. Any other is shaped as a whole.
 */
export function typeset(text: string, weight: Weight): Line {
  const reach = (signs: string): number =>
    reaches.memo(`${weight} ${signs}`, { context: { text: signs, weight } });
  const parts = PLAIN_TEXT.test(text) ? [...text] : [text];
  let x = 0;
  const pieces = parts
    .map((part, index) => {
      if (index > 0) x += reach(parts[index - 1] + part) - reach(part);
      return { outline: outlineOf(part, weight), x };
    })
    .filter(({ outline }) => outline.path !== '');
  const right = Math.max(0, ...pieces.map((piece) => piece.x + piece.outline.right));
  return { text, pieces, left: pieces[0]?.outline.left ?? 0, right };
}
