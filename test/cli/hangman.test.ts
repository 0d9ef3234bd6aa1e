import { describe, expect, it } from 'vitest';
import { WORD_LANGUAGE } from '../../src/core/languages/index.ts';
import { asciiGallows } from '../../src/render/ascii-gallows.ts';
import { hangmanWords } from '../../src/words/lists.ts';
import { file, outcomeOf, run, start } from './terminal/run.ts';

const banana = file('banana\n');
const play = (args, lines, preload) => run('hangman', args, { input: lines.join('\n'), preload });
const chancesIn = (stdout) =>
  Array.from(stdout.matchAll(/^you have (\d+) chance\(s\) remaining!$/gm), ([, n]) => Number(n));

describe('hangman', () => {
  it('shows the board before each guess, and a win', async () => {
    const board = (misses, guessed, word) =>
      `\n${asciiGallows(misses)}\n\nyou have ${10 - misses} chance(s) remaining!\n` +
      `you have guessed so far:${guessed}\n\n${word}\n\nenter a character\n`;
    expect(await play([banana], ['a', 'x', 'N', ' b \r'])).toEqual({
      status: 0,
      stderr: '',
      stdout: [
        board(0, '', '_ _ _ _ _ _'),
        board(0, ' A', '_ A _ A _ A'),
        board(1, ' A X', '_ A _ A _ A'),
        board(1, ' A X N', '_ A N A N A'),
        `\n${asciiGallows(1)}\n\nThe word is: BANANA\nYOU WON\n`,
      ].join(''),
    });
  });

  it('shows the full gallows and the word after ten misses, and not before', async () => {
    const { status, stdout } = await play([banana], [...'cdefghijkl']);
    expect(status).toBe(0);
    expect(chancesIn(stdout)).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
    const ending = `${asciiGallows(10)}\n\nGame over!!\nThe word was: BANANA\n`;
    expect(stdout.slice(-ending.length)).toBe(ending);
    expect(stdout.slice(0, -ending.length)).not.toContain('BANANA');
  });

  it('charges a wrong letter or word once only', async () => {
    const { stdout } = await play([banana], ['x', 'X', 'cherry', 'cherry', 'a', 'a', 'Banana']);
    expect(chancesIn(stdout)).toEqual([10, 9, 9, 8, 8, 8, 8]);
    expect(stdout).not.toContain('Wrong input');
    expect(stdout).toContain('YOU WON');
  });

  it('asks again after anything else', async () => {
    const wrong = ['', '7', '?', 'ab', 'a-', 'ban ana', 'banan4', 'bananas', 'λ'];
    const { stdout } = await play([banana], [...wrong, 'banana']);
    expect(stdout.match(/^Wrong input$/gm)).toHaveLength(wrong.length);
    expect(new Set(chancesIn(stdout))).toEqual(new Set([10]));
    expect(stdout.match(/switch keyboards/g)).toHaveLength(1);
  });

  it('finds the one word in an untidy file, and ignores its accents', async () => {
    const untidy = file(
      Buffer.from('\ufeff# words\r\n\r\nr2d2\rtwo words\rλogos\r λόγος ', 'utf16le'),
    );
    const { stdout } = await play([untidy], [...'λόγς']);
    expect(stdout).toContain('The word is: ΛΟΓΟΣ\n');
  });

  it.each([
    ['bœuf', [...'oebuf'], 'BŒUF'],
    ['Straße', ['strasse'], 'STRAßE'],
    ['Łódź', [...'lodz'], 'ŁÓDŹ'],
    ['piñata', ['pinata'], 'PIÑATA'],
  ])('finds %s by its plain letters, at no cost', async (word, lines, shown) => {
    const { stdout } = await play([file(word)], lines);
    expect(new Set(chancesIn(stdout))).toEqual(new Set([10]));
    expect(stdout).toContain(`The word is: ${shown}\nYOU WON`);
  });

  it('has the letters of the language that it is given', async () => {
    const { stdout } = await play(['--language', 'es', file('año')], ['n', 'ano', 'ñ', 'año']);
    expect(chancesIn(stdout)).toEqual([10, 9, 8, 8]);
    expect(stdout).toContain('_ Ñ _');
  });

  it.each([
    [0, 'ONE'],
    [0.99, 'SIX'],
  ])('draws the word at random (%d gives %s)', async (chance, word) => {
    const { stdout } = await play([file('one\ntwo\nsix')], [word], `Math.random = () => ${chance}`);
    expect(stdout).toContain(`The word is: ${word}\n`);
  });

  it.each([
    [[], 'en'],
    [['--language', 'nl'], 'nl'],
    [['--language=el'], 'el'],
  ])('takes a built-in word with %j', async (args, language) => {
    const alphabet = language === 'el' ? 'αβγδεζηθικλμνξοπρστυφχψω' : 'abcdefghijklmnopqrstuvwxyz';
    const { status, stdout } = await play(args, [...alphabet]);
    expect(status).toBe(0);
    const [, word] = /^The word (?:is|was): (.+)$/m.exec(stdout);
    expect(hangmanWords(language)).toContain(WORD_LANGUAGE[language].fold(word));
  });

  it('lets a host set the word, asking until it is one', async () => {
    const { status, stdout } = await play(['--host'], ['r2d2', '', 'Kiwi', 'k', 'i', 'w']);
    const [before, after] = stdout.split('The word is: ');
    expect([status, after]).toEqual([0, 'KIWI\nYOU WON\n']);
    expect(before.match(/Wrong input/g)).toHaveLength(2);
    expect(before).not.toMatch(/kiwi|r2d2/i);
  });

  it("turns a terminal's echo off for the host's word only, and clears the screen", async () => {
    const terminal = `
      process.stdin.isTTY = process.stdout.isTTY = true;
      process.stdin.setRawMode = (raw) => console.log(raw ? '[echo off]' : '[echo on]');`;
    const { stdout } = await play(['--host'], ['kiwx\x7fi', 'kiwi\n'], terminal);
    expect(stdout).toMatch(/^\[echo off]\ntype the word.*\n(\[echo on]\n)+/);
    expect(stdout.split('\x1b[0J')).toHaveLength(3);
    expect(stdout).toContain('The word is: KIWI\n');
  });

  it.each([
    [['missing'], 'missing does not exist or is not readable\n'],
    [['.'], '. does not exist or is not readable\n'],
    [[file('42\n\n', 'numbers')], 'numbers has no words in it\n'],
    [[file('a\0', 'binary')], 'binary has no words that can be read: save it as UTF-8 text\n'],
    [['--language', 'xx'], expect.stringMatching(/^unknown language "xx"\nUsage: hangman/)],
    [['--hots'], expect.stringMatching(/^unknown option --hots\nUsage: hangman/)],
    [['a', 'b'], expect.stringMatching(/^expected at most one file, but got 2\nUsage: hangman/)],
  ])('exits 1 on %j', async (args, stderr) => {
    expect(await play(args, ['a'])).toEqual({ status: 1, stdout: '', stderr });
  });

  it.each([banana, '--host'])('exits 1 when the input ends too soon (%#)', async (argument) => {
    expect(await play([argument], [])).toMatchObject({
      status: 1,
      stderr: 'the input ended before the round did\n',
    });
  });

  it('ends with the round although its input stays open', async () => {
    const child = start('hangman', [banana]);
    child.stdin.write('banana\n');
    expect(await outcomeOf(child)).toMatchObject({ status: 0 });
  });

  it('ends quietly when the pipe closes', async () => {
    const child = start('hangman', [banana]);
    child.stdout.destroy();
    expect(await outcomeOf(child)).toMatchObject({ status: 0, stderr: '' });
  });
});
