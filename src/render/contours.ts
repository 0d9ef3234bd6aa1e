import { LRUCache } from 'lru-cache';

// resvg's path data takes a kilobyte a letter. Told from its own start, a letter's shape is a third
// of that, and the same in every line, so all lines can share it.

const CONTOUR = /M [^M]*/g;
const STEP = /([MLQ]) ([^A-Z]*)/g;

const shapes = new LRUCache<string, string>({ max: 1000, memoMethod: (shape) => shape });

/** Takes the absolute lines and curves of TrueType glyphs. Joined, the pieces are the same path. */
export function sharedContours(path: string): string[] {
  return (path.match(CONTOUR) ?? []).flatMap((contour) => {
    let pen = [0, 0];
    const [start = '', ...steps] = [...contour.matchAll(STEP)].map(
      ([, command = '', text = '']) => {
        const points = text.trim().split(' ').map(toHalfUnit);
        const moves = points.map((value, index) => value - (pen[index % 2] ?? 0));
        pen = points.slice(-2);
        return (command === 'M' ? command : command.toLowerCase()) + moves.join(' ');
      },
    );
    return [start, shapes.memo([...steps, 'z'].join(''))];
  });
}

/** A glyph's points lie on its grid or halfway between. The rest is resvg's rounding. */
function toHalfUnit(text: string): number {
  return Math.round(2 * Number(text)) / 2;
}
