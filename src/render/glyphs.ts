import { readFileSync } from 'node:fs';

const SEGMENTED_COVERAGE = 12;

/** The characters that a TrueType font has glyphs for, from its `cmap` table. */
export function codePointsOf(fontFile: string): number[] {
  const font = readFileSync(fontFile);
  const tables = series(font.readUInt16BE(4), 12, 16);
  const entry = tables.find((at) => font.toString('latin1', at, at + 4) === 'cmap');
  const cmap = font.readUInt32BE((entry ?? 0) + 8);
  const table = series(font.readUInt16BE(cmap + 2), cmap + 4, 8)
    .map((at) => cmap + font.readUInt32BE(at + 4))
    .find((at) => font.readUInt16BE(at) === SEGMENTED_COVERAGE);
  if (table === undefined) throw new Error(`${fontFile} has no table of its characters`);
  return series(font.readUInt32BE(table + 12), table + 16, 12).flatMap((at) => {
    const [first, last] = [font.readUInt32BE(at), font.readUInt32BE(at + 4)];
    return series(last - first + 1, first, 1);
  });
}

function series(count: number, first: number, step: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index * step);
}
