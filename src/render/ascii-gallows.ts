// Each sign of the picture appears with the miss that stands in its place below: 1 to 9, then X.
const PICTURE = [
  '   ++=======+',
  '   || /     |',
  '   ||/      O',
  '   ||      /|\\',
  '   ||       |',
  '   ||      / \\',
  '   ||',
  '===++===========',
];
const MISSES = [
  '   2233333333',
  '   22 3     4',
  '   223      5',
  '   22      768',
  '   22       6',
  '   22      9 X',
  '   22',
  '1111111111111111',
];
const MISS_ORDER = '123456789X';

/** The gallows after 0 to 10 misses. Its height never changes, so nothing below it jumps. */
export function asciiGallows(misses: number): string {
  const drawn = new Set(MISS_ORDER.slice(0, misses));
  return PICTURE.map((line, row) =>
    Array.from(line, (sign, column) => (drawn.has(MISSES[row]?.[column] ?? '') ? sign : ' '))
      .join('')
      .trimEnd(),
  ).join('\n');
}
