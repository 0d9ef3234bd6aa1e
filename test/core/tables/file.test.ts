import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { openTable } from '../../../src/core/tables/file.ts';
import { DELIMITERS, readRows } from '../../../src/core/tables/rows.ts';
import { dateCell, timeCell, workbook } from './workbooks.ts';

const LIMIT = 100_000;

test('any table reads back as a spreadsheet wrote it', () => {
  const cell = fc.stringMatching(/^a[a-c,;|"\t\n ]{0,6}b$/);
  const table = fc.array(fc.array(cell, { minLength: 1 }), { minLength: 1 });
  fc.assert(
    fc.property(table, fc.constantFrom(...DELIMITERS), (rows, delimiter) => {
      const text = Papa.unparse(rows, { delimiter, newline: '\n' });
      expect(readRows(text, delimiter, 99).map(({ cells }) => cells)).toEqual(rows);
    }),
    { seed: 1 },
  );
});

test('lines are counted as an editor does, and a stray quote spoils no other line', () => {
  expect(readRows('a\n,\nb,"c\nd"\n\ne,', ',', 9).map(({ line }) => line)).toEqual([1, 3, 6]);
  expect(readRows('"Weird Al" Yankovic,x\n,\n"I, Robot",y', ',', 9)).toEqual([
    { line: 1, cells: ['"Weird Al" Yankovic', 'x'] },
    { line: 3, cells: ['I, Robot', 'y'] },
  ]);
});

test('a workbook gives its sheets that hold anything, with dates and times as text', async () => {
  const cells = ['a', 4, dateCell('2026-04-06'), timeCell(1, 23), timeCell(25, 10, 7)];
  expect(await openTable(workbook({ Empty: [], Scores: [[], cells] }), LIMIT)).toEqual({
    sheets: [
      {
        name: 'Scores',
        rows: [{ line: 2, cells: ['a', '4', '2026-04-06', '1:23:00', '25:10:07'] }],
      },
    ],
  });
});

const large = workbook({ Words: [['a'.repeat(LIMIT)]] });
const farApart = Object.assign([['a']], { 999999: ['b'], 1: Object.assign([], { 9000: 'c' }) });

/** The same archive, with each file's unpacked size given as 1. */
function understated(archive) {
  const copy = Buffer.from(archive);
  for (const [signature, offset] of [
    ['PK\x03\x04', 22],
    ['PK\x01\x02', 24],
  ]) {
    for (let at = copy.indexOf(signature); at >= 0; at = copy.indexOf(signature, at + 1)) {
      copy.writeUInt32LE(1, at + offset);
    }
  }
  return copy;
}

test.each([
  ['a workbook that unpacks past the limit', large, 'unpacks-too-large'],
  ['one that understates its size', understated(large), 'unpacks-too-large'],
  ['one with three cells far apart', workbook({ Words: farApart }), 'unpacks-too-large'],
  [
    'an empty row far down',
    workbook({ A: Object.assign([['a']], { 1999999: [] }) }),
    'unpacks-too-large',
  ],
  ['millions of cells on a line', Buffer.from('4,'.repeat(3e6)), 'too-many-cells'],
  ['gzipped text past the limit', gzipSync('a'.repeat(LIMIT + 1)), 'unpacks-too-large'],
  ['half a workbook', workbook({ Words: [['otter']] }).subarray(0, 300), 'not-workbook'],
  ['another archive', zipSync({ 'content.xml': new Uint8Array(9) }), 'not-workbook'],
  ['an .xls file', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'not-workbook'],
  ['half a gzipped file', gzipSync('otter\nheron').subarray(0, 14), 'not-text'],
  ['a legacy code page', Buffer.from('café', 'latin1'), 'not-text'],
])('%s is refused', async (_, bytes, code) => {
  expect(await openTable(bytes, LIMIT)).toEqual({ ok: false, code });
});
