import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { file, folder, outcomeOf, run, start } from './terminal/run.ts';

const USAGE = 'Usage: wordle [-c] [-l] [-d <int>] [-s <int>] <word> <file>\n';
const STYLE =
  '<style>text{font-weight:bold;text-anchor:middle;dominant-baseline:middle;fill:white}</style>';
const MARKS = { '#6aaa64': 'g', '#c9b458': 'y', '#777777': '.' };
const MEGABYTE = 2 ** 20;

const wordle = (...args) => run('wordle', args);
const radar = file('KAABA\nRADAR\n');
const all = (pattern, svg) => Array.from(svg.matchAll(pattern), ([, found]) => found);

describe('wordle', () => {
  it('writes the SVG byte for byte', async () => {
    expect(await wordle('AB', file('BC\nAB\n'))).toEqual({
      status: 0,
      stderr: '',
      stdout: `<svg xmlns="http://www.w3.org/2000/svg" width="76" height="76" version="1.1">
${STYLE}
<rect y="0" x="0" width="36" height="36" fill="#c9b458" />
<rect y="0" x="40" width="36" height="36" fill="#777777" />
<rect y="40" x="0" width="36" height="36" fill="#6aaa64" />
<rect y="40" x="40" width="36" height="36" fill="#6aaa64" />
</svg>
`,
    });
  });

  const cab = file('cxb\n', '-cab');
  it.each([
    `-c -l -d 25 -s 10 acb ./${cab}`,
    `acb -s10 ./${cab} -lcd25`,
    `-d 0 -cld 25 -s 1 -s 10 -- acb ${cab}`,
  ])('obeys %s', async (line) => {
    const { stdout } = await wordle(...line.split(' '));
    expect(
      stdout,
    ).toBe(`<svg xmlns="http://www.w3.org/2000/svg" width="95" height="25" version="1.1">
${STYLE}
<rect y="0" x="0" width="25" height="25" fill="#85c0f9" />
<text y="12" x="12" font-family="monospace" font-size="16">C</text>
<rect y="0" x="35" width="25" height="25" fill="#777777" />
<text y="12" x="47" font-family="monospace" font-size="16">X</text>
<rect y="0" x="70" width="25" height="25" fill="#f5793a" />
<text y="12" x="82" font-family="monospace" font-size="16">B</text>
</svg>
`);
  });

  it.each([
    ['RADAR', 'kaaba', 'KAABA', '.gy..'],
    ['ΛΟΓΟΣ', 'λόγος', 'ΛΟΓΟΣ', 'ggggg'],
    ['niño', 'nin\u0303n', 'NIÑN', 'ggg.'],
    ['Maße', 'maße', 'MAßE', 'gggg'],
    ['я', 'Я', 'Я', 'g'],
  ])('scores %s against %s', async (word, guess, letters, marks) => {
    const { stdout } = await wordle('-l', word, file(guess));
    expect(all(/>(.+)<\/text>/g, stdout)).toEqual([...letters]);
    expect(all(/fill="(.+)"/g, stdout).map((fill) => MARKS[fill])).toEqual([...marks]);
  });

  it('reads an untidy UTF-16 file like a clean one', async () => {
    const untidy = file(Buffer.from('\ufeff\r\n kaaba \r\n\r\nRadar', 'utf16le'));
    expect(await wordle('RADAR', untidy)).toEqual(await wordle('RADAR', radar));
  });

  it('accepts the limits themselves', async () => {
    const { stdout } = await wordle('-d1000000', '-s1000000', 'ab', file('ab'.padEnd(MEGABYTE)));
    expect(stdout).toContain('width="3000000" height="1000000"');
  });

  it.each([
    [1, 'no operands', []],
    [1, 'one operand', ['RADAR']],
    [1, 'three operands', ['RADAR', radar, radar]],
    [1, 'an unknown option after a bad value', ['-d0', 'R4D4R', 'missing', '-x']],
    [1, 'an option without its value', ['RADAR', radar, '-s']],
    ...['0', '07', '-5', '1.5', '1e3', '', '5\n', '1000001'].map((size) => [
      2,
      `-d ${JSON.stringify(size)}`,
      ['-s0', '-d', size, 'R4D4R', 'missing'],
    ]),
    [3, 'a bad gap', ['-s', '0', 'R4D4R', 'missing']],
    [4, 'digits in the word', ['R4D4R', 'missing']],
    [4, 'an empty word', ['', radar]],
    [5, 'a missing file', ['RADAR', 'missing']],
    [5, 'a directory', ['RADAR', '.']],
    [5, 'a blank file', ['RADAR', file(' \n\n')]],
    [5, 'a file that is not text', ['RADAR', file('RADAR\n\0')]],
    [5, 'a file over 1 MB', ['RADAR', file('RADAR'.padEnd(MEGABYTE + 1))]],
    [5, 'a short line', ['RADAR', file('RADAR\nRADA\n')]],
    [5, 'markup in a line', ['RADAR', file('<svg>\n')]],
  ])('exits %i on %s, with the usage line alone', async (status, _, args) => {
    expect(await wordle(...args)).toEqual({ status, stdout: '', stderr: USAGE });
  });

  it('refuses a FIFO without waiting for a writer', async () => {
    execFileSync('mkfifo', ['fifo'], { cwd: folder });
    expect(await wordle('RADAR', 'fifo')).toEqual({ status: 5, stdout: '', stderr: USAGE });
  });

  it('names the cause first when stderr is a terminal', async () => {
    const preload = 'process.stderr.isTTY = true';
    const { stderr } = await run('wordle', ['radar', file('AUDIO\n\nRADA\n')], { preload });
    expect(stderr).toBe(`line 3 has 4 letters, RADAR has 5\n${USAGE}`);
  });

  const long = file('RADAR\n'.repeat(5000));

  it('writes all of an output that is larger than a pipe', async () => {
    const { stdout } = await wordle('RADAR', long);
    expect(stdout.split('\n')).toHaveLength(25_004);
  });

  it('ends quietly when the pipe closes', async () => {
    const child = start('wordle', ['RADAR', long]);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await outcomeOf(child)).toMatchObject({ status: 0, stderr: '' });
  });
});
