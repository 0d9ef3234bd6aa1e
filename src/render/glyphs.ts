import { readFileSync } from 'node:fs';

const SEGMENTED_COVERAGE = 12;

/** The first and last code point of each run that a TrueType font has glyphs for, from its `cmap`. */
export function glyphRanges(fontFile: string): [first: number, last: number][] {
  const font = readFileSync(fontFile);
  const records = (count: number, first: number, size: number): number[] =>
    Array.from({ length: count }, (_, index) => first + index * size);

  const tables = records(font.readUInt16BE(4), 12, 16);
  const entry = tables.find((at) => font.toString('latin1', at, at + 4) === 'cmap');
  const cmap = font.readUInt32BE((entry ?? 0) + 8);
  const table = records(font.readUInt16BE(cmap + 2), cmap + 4, 8)
    .map((at) => cmap + font.readUInt32BE(at + 4))
    .find((at) => font.readUInt16BE(at) === SEGMENTED_COVERAGE);
  if (table === undefined) throw new Error(`${fontFile} has no table of its characters`);
  return records(font.readUInt32BE(table + 12), table + 16, 12).map((at) => [
    font.readUInt32BE(at),
    font.readUInt32BE(at + 4),
  ]);
}
