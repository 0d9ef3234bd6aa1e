import { describe, expect, it } from 'vitest';
import { BUILT_IN, gridOf, puzzleDay, puzzleNumber } from '../../../src/core/dailies/index.ts';
import { readCases, readResults } from './cases.ts';

const SIGNS = { correct: 'g', present: 'y', absent: '.' };
const MISS = '⬛🟨⬛⬛🟩';
const WIN = '🟩🟩🟩🟩🟩';
const HEADER = 'Wordle 1,500 2/6';
const SHARE = `${HEADER}\n\n${MISS}\n${WIN}`;
const READ = { game: 'wordle', number: 1500, guesses: 2, hard: false, rows: ['.y..g', 'ggggg'] };
const CONNECTIONS = 'Connections\nPuzzle #812\n🟨🟨🟨🟨\n🟩🟦🟩🟩\n🟪🟪🟪🟪';

/** The results in the notation of the cases, or the refusal's code. */
function read(text) {
  const paste = readResults(text);
  if (!paste.ok) return paste.code;
  return paste.results.map((result) => ({
    game: result.game.id,
    number: puzzleNumber(result),
    guesses: result.score,
    hard: result.detail.hard,
    rows: gridOf(result).map((row) => row.map((cell) => SIGNS[cell.meaning]).join('')),
  }));
}

describe('the sample shares', () => {
  const cases = readCases('shares');

  it.each(cases.filter((sample) => sample.expect))('reads $name', (sample) => {
    // These cases list only Wordle and its translations.
    expect(read(sample.text).filter(({ game }) => game !== 'connections')).toEqual([sample.expect]);
  });

  it.each(cases.filter((sample) => !sample.expect))('refuses $name', (sample) => {
    expect(readResults(sample.text).ok).toBe(false);
  });
});

describe('readResults', () => {
  it.each([
    ['a space between thousands', SHARE.replace(',', ' ')],
    ['a curly apostrophe between thousands', SHARE.replace(',', '’')],
    ['no-break spaces', SHARE.replaceAll(' ', '\u00a0')],
    ['capitals', SHARE.toUpperCase()],
    ['a party shortcode', SHARE.replace(' 2/6', ' :tada: 2/6')],
    ['CR alone', SHARE.replaceAll('\n', '\r')],
    ['blank lines between rows', SHARE.replaceAll('\n', '\n\n')],
    ['indented lines', SHARE.replaceAll('\n', ' \n  ')],
    ['a code fence', `\`\`\`text\n${SHARE}\n\`\`\``],
    ['a tight code fence', `\`\`\`${SHARE}\`\`\``],
    ['a heading', `## ${SHARE}`],
    ['a bold name', SHARE.replace('Wordle', '**Wordle**')],
    ['a bold score', SHARE.replace('2/6', '**2/6**')],
    ['bold rows', `${HEADER}\n**${MISS}**\n**${WIN}**`],
    ['a spoiler on each square', SHARE.replace(/[⬛🟨🟩]/gu, '||$&||')],
    ['chatter after the score', `${HEADER} streak #45!\n${MISS}\n${WIN}`],
    ['chatter above the grid', `${HEADER}\nthat makes 30 in a row\n${MISS}\n${WIN}`],
    ['chatter between rows', `${HEADER}\n${MISS}\nand then...\n${WIN}`],
    ['squares in the text after a row', `${HEADER}\n${MISS} hoped for ${WIN}\n${WIN}`],
    ['squares in the chatter below', `${SHARE}\nlove to see ${WIN}\n\n${WIN}`],
    ['a square as decoration', `${HEADER} 🟩\n${MISS}\n${WIN}\n🟩🟩 yes`],
    ['guesses before the rows', `${HEADER}\n||crane|| ${MISS}\n||spore|| ${WIN}`],
    ['guesses on one line', `${HEADER} ${MISS} ||crane|| ${WIN} ||spore||`],
    ['talk of the archive', `I also tried the archive\n${SHARE}`],
    ['another game first', `${CONNECTIONS}\n\n${SHARE}`],
    ['another game straight after', `${SHARE}\n${CONNECTIONS}`],
    ['another game on the same line', `${SHARE}\n${CONNECTIONS}`.replaceAll('\n', ' ')],
    ['a replay beside it', `Archive March 20, 2024\nWordle 1,005 1/6\n${WIN}\n\n${SHARE}`],
    ['a block quote below', `${SHARE}\n>>> Wordle 1,500 1/6\n${WIN}`],
    ['a hashtag that touches its number', SHARE.replace('Wordle 1,500', '#Wordle1500')],
    ['a cheer in squares below', `${SHARE}\n🟩🟩🟩 yay`],
    ['a question about it below', `${SHARE}\nHow did you get Wordle 1,500 1/6??`],
    ['a sign that is no quote', `>_< ${SHARE}`],
  ])('reads a share with %s', (_, text) => {
    expect(read(text)).toEqual([READ]);
  });

  it.each([
    ['Connections', CONNECTIONS],
    ['Quordle', `Daily Quordle 1320\n${MISS} ${MISS}\n${WIN} ${MISS}`],
    ['another language', `Wordle Deutsch #1749 — 2/6\n${MISS}\n${WIN}`],
    ['a quote', `> ${MISS}\n> ${WIN}`],
  ])('does not give a bare header the grid of %s', (_, below) => {
    expect(read(`${HEADER}\n\n${below}`)).toEqual([{ ...READ, rows: [] }]);
  });

  it.each([
    ['Wordle 1 2/6\\*', true],
    ['**Wordle 1 2/6***', true],
    ['**Wordle 1 2/6\\***', true],
    ['||Wordle 1 2/6*||', true],
    ['* Wordle 1 2/6*', true],
    ['Wordle Nederlands #1 — 2/6 \\*', true],
    ['**Wordle Nederlands #1 — 2/6 ***', true],
    [`**look: Wordle 1 1/6**\n${WIN}`, false],
    ['*Wordle 1 2/6*', false],
    ['***Wordle 1 2/6***', false],
    ['Wordle 1 2/6 *', false],
    ['Wordle Nederlands #1 — 2/6 *zucht*', false],
  ])('reads hard mode in %s as %s', (text, hard) => {
    expect(read(text)).toMatchObject([{ hard }]);
  });

  it.each([
    ['Woordle6 342 2/6', 'woordle6', 342],
    ['Woordle 1.544 2/6', 'woordle', 1544],
    ['WORDLE ΕΛΛΗΝΙΚΑ #1745 - 2/6', 'wordle-global-el', 1745],
    ['Wordle Ελληνικά #1745 2/6'.normalize('NFD'), 'wordle-global-el', 1745],
    ['Wordhall Nederlands 359 2/6', 'wordhall-nl', 359],
    ['Wordle 0 2/6', 'wordle', 0],
  ])('knows the puzzle of %s', (text, game, number) => {
    expect(read(text)).toMatchObject([{ game, number }]);
  });

  it('returns each sound result of a message, in order', () => {
    const text = `Woordle 1500 1/6\n${WIN}\nWoordle6 1296 1/6\n${MISS}\n${SHARE}`;
    expect(read(text)).toEqual([{ ...READ, game: 'woordle', guesses: 1, rows: ['ggggg'] }, READ]);
  });

  it.each([
    ['', 'no-header'],
    ['lunch on 24 3/6?', 'no-header'],
    ['Wordle 4/6', 'no-header'],
    ['Wordle 1,500 3.5/6', 'no-header'],
    ['Wordle 1500 3/6/2025', 'no-header'],
    ['Wordle 99999999999999999999 3/6', 'no-header'],
    ['Wordle\n1500 3/6', 'no-header'],
    [`>>> look\n${SHARE}`, 'quoted'],
    [`so good\n > ${HEADER}`, 'quoted'],
    ['Wordle Archive 1,005 4/6', 'not-daily'],
    ['Wordle (Archive) 1,005 4/6', 'not-daily'],
    ['Wordle Archive\nWordle 1,005 4/6', 'not-daily'],
    ['Archive 20 March 2024 Wordle 1,005 4/6', 'not-daily'],
    ['**Archive March 20, 2024**\r\n\r\nWordle 1,005 4/6', 'not-daily'],
    ['Unlimited Wordle 12 4/6', 'not-daily'],
    ['Wordle Nederlands Unlimited #1750 — 3/6', 'not-daily'],
    ['Swordle 1500 4/6', 'other-game'],
    ['Wordle6 1343 4/6', 'other-game'],
    [`Not ${SHARE}`, 'other-game'],
    ['How did you get Wordle 1,500 2/6??', 'in-passing'],
    ['Wordle 1,500 2/6? Really?', 'in-passing'],
    ['Ann got Wordle 1,500 2/6', 'in-passing'],
    ['Wordle Deutsch #1749 — 4/6', 'other-game'],
    ['Wordle 1500 0/6', 'bad-score'],
    ['Wordle 1500 14/6', 'bad-score'],
    ['Wordle 1500 4/60', 'bad-score'],
    ['Wordle 1500 4/8', 'bad-score'],
    [`Woordle6 1296 1/6\n${WIN}`, 'grid-width'],
    [`${HEADER}\n⬛🟨⬛⬛\n${WIN}`, 'grid-width'],
    [`${HEADER}\n${WIN}`, 'grid-rows'],
    [`${SHARE}\n${WIN}`, 'grid-rows'],
    [`${HEADER} ${MISS} ${MISS} ${WIN}`, 'grid-rows'],
    [`${HEADER}\ntrust me\n${MISS}\n${MISS}\n${WIN}`, 'grid-rows'],
    [`Wordle 1500 X/6\n${MISS}`, 'grid-rows'],
    [`${HEADER}\n${WIN}\n${WIN}`, 'grid-ending'],
    [`${HEADER}\n${WIN}\n${MISS}`, 'grid-ending'],
  ])('refuses %j as %s', (text, code) => {
    expect(read(text)).toBe(code);
  });

  it.each([
    [-2, false],
    [-1, true],
    [2, true],
    [3, false],
  ])('takes a share sent %i days after its puzzle as current: %s', (days, ok) => {
    expect(readResults(SHARE, puzzleDay(BUILT_IN.get('wordle'), 1500) + days).ok).toBe(ok);
  });

  it('claims a puzzle once, by the last full share', () => {
    expect(read(`Wordle 1,500 1/6\n${WIN}\n${SHARE}\nWordle 1,500 5/6`)).toEqual([READ]);
  });
});
