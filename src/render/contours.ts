import { LRUCache } from 'lru-cache';

// resvg's path data takes a kilobyte a letter. Told from its own start, a letter's shape is a third
// of that, and the same in every line, so all lines can share it.

const shapes = new LRUCache<string, string>({ max: 1000, memoMethod: (shape) => shape });

/** Takes the absolute lines and curves of TrueType glyphs. Joined, the pieces are the same path. */
export function sharedContours(path: string): string[] {
  return path
    .split('M ')
    .slice(1)
    .flatMap((contour) => {
      const words = contour.split(' ');
      return [`M${onGrid(words[0])} ${onGrid(words[1])}`, shapes.memo(relativeShape(words))];
    });
}

function relativeShape(words: readonly string[]): string {
  const steps: (string | number)[] = [];
  let [x, y] = [onGrid(words[0]), onGrid(words[1])];
  for (let at = 2; words[at] === 'L' || words[at] === 'Q'; ) {
    const isCurve = words[at] === 'Q';
    const end = at + (isCurve ? 5 : 3);
    steps.push(isCurve ? 'q' : 'l');
    for (at++; at < end; at += 2) steps.push(onGrid(words[at]) - x, onGrid(words[at + 1]) - y);
    x = onGrid(words[end - 2]);
    y = onGrid(words[end - 1]);
  }
  return `${steps.join(' ')}z`;
}

/** A glyph's points lie on whole units or halfway between. The rest is resvg's rounding. */
function onGrid(word = ''): number {
  return Math.round(2 * Number(word)) / 2;
}
