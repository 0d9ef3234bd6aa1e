import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readLines } from '../../src/core/text-file.ts';

const utf8 = (text) => Buffer.from(text);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe('readLines', () => {
  it.each([
    ['LF', utf8('radar\nλόγος\n')],
    ['CRLF', utf8('radar\r\nλόγος\r\n')],
    ['CR', utf8('radar\rλόγος\r')],
    ['a Unicode line separator', utf8('radar\u2028λόγος')],
    ['no final newline', utf8('radar\nλόγος')],
    ['a byte-order mark', utf8('\ufeffradar\nλόγος\n')],
    ['two marked files joined', utf8('\ufeffradar\n\ufeffλόγος\n')],
    ['UTF-16, little end first', utf16('radar\r\nλόγος\r\n')],
    ['UTF-16, big end first', utf16('radar\r\nλόγος\r\n').swap16()],
    ['spaces around a word', utf8('  radar\t\n\u00a0λόγος \n')],
    ['invisible signs', utf8('ra\u00addar\u200b\n\u200eλόγος\n')],
  ])('reads a file with %s like a clean one', (_, bytes) => {
    expect(readLines(bytes)).toEqual([
      { number: 1, text: 'radar' },
      { number: 2, text: 'λόγος' },
    ]);
  });

  it('counts the blank lines that it leaves out', () => {
    expect(readLines(utf8('\r\none\r\n \r\n\r\ntwo words\r\n\r\n'))).toEqual([
      { number: 2, text: 'one' },
      { number: 5, text: 'two words' },
    ]);
  });

  it('finds no line in an empty file', () => {
    expect(readLines(utf8(''))).toEqual([]);
    expect(readLines(utf16(''))).toEqual([]);
  });

  it.each([
    ['a picture', Buffer.from('89504e470d0a1a0a', 'hex')],
    ['a legacy code page', Buffer.from('café\n', 'latin1')],
    ['UTF-16 without its mark', Buffer.from('radar\n', 'utf16le')],
    ['UTF-16 cut short', utf16('radar').subarray(0, -1)],
  ])('does not guess at %s', (_, bytes) => {
    expect(readLines(bytes)).toBeUndefined();
  });

  it('reads any text the same in each encoding', () => {
    fc.assert(
      fc.property(fc.array(fc.string({ unit: 'grapheme' })), (lines) => {
        const expected = readLines(utf8(lines.join('\n')));
        expect(readLines(utf16(lines.join('\r\n')))).toEqual(expected);
        expect(readLines(utf16(lines.join('\r')).swap16())).toEqual(expected);
      }),
    );
  });
});
