import { circle, decodeGrid, type Legend } from '../model/cells.ts';
import type { CodedGame, Reading, ReadingRefusal, Section } from '../model/game.ts';
import { emojiIn } from '../text/emoji-grid.ts';
import { EMOJI, GAP, heading, NUMBER, numberOf } from '../text/patterns.ts';
import { NEXT_ROW_GAP, wrap } from '../text/rows.ts';

const WIDTH = 4;
const FEWEST_WORDS = 4;
/** The board has 48 letters, and a word at least four. */
const MOST_WORDS = 12;
const HINTS_A_WORD = 2;

const SPANGRAM = '🟡';
const HINT = '💡';
const THEMED_HINTS: Readonly<Record<number, string>> = { 607: '🕯' };
const USUAL = ['🔵', SPANGRAM, HINT];

const THEME = /^[^“"🔵🟡]{0,80}[“"].{1,100}?[”"]/u;
const EMOJI_RUN = new RegExp(`(?:${EMOJI.source})+`, 'gu');
const THEME_THEN_ROWS = new RegExp(
  `^[\\s*_]{0,12}[“"].{1,100}?[”"][\\s*_]{0,12}(?:${EMOJI.source}){${WIDTH}}\\s{1,4}(?:${EMOJI.source})`,
  'u',
);

const LEGEND: Legend = {
  w: circle('word', 'blue'),
  s: circle('spangram', 'yellow'),
  h: { meaning: 'hint', colour: 'white', shape: 'bulb' },
};

export const strands: CodedGame<'strands'> = {
  id: 'strands',
  name: 'Strands',
  link: 'https://www.nytimes.com/games/strands',
  dayZero: '2024-03-03',
  scoring: { unit: 'hints', better: 'lower', best: 0, bands: [0, 1, 2, 3, 4], loss: null },
  keywords: ['strands'],
  heading: heading`(?:NYT )?Strands${GAP}#(?<number>${NUMBER})`,
  read,
  grid: ({ grid }) => decodeGrid(grid, LEGEND),
};

function read({ groups, before, body }: Section): Reading | ReadingRefusal {
  if (/\bbonus $/i.test(before)) return 'not-daily';
  const number = numberOf(groups.number);
  const hint = THEMED_HINTS[number] ?? HINT;
  const cells = cellsIn(body.replace(THEME, ''));
  // Themed days use any emoji, so only the share's exact layout tells their grid from excited chat.
  const isGrid = isUsual(cells) ? cells.includes(SPANGRAM) : THEME_THEN_ROWS.test(body);
  if (!isGrid || new Set(cells).size < 2) return 'incomplete';

  const words = cells.filter((cell) => cell !== hint);
  const spangram = spangramOf(words);
  // A game ends on a word, so hints after the last one are chat.
  const letters = cells
    .map((cell) => (cell === hint ? 'h' : cell === spangram ? 's' : 'w'))
    .slice(0, cells.findLastIndex((cell) => cell !== hint) + 1);
  const hints = letters.length - words.length;
  if (words.length < FEWEST_WORDS) return 'incomplete';
  if (words.length > MOST_WORDS || hints > HINTS_A_WORD * words.length) return 'grid-score';
  return {
    puzzle: { number },
    won: true,
    score: hints,
    detail: { grid: wrap(letters.join(''), WIDTH) },
    bare: false,
  };
}

/** The emoji of the first grid in `text`: a full row, and the rows that follow straight on. */
function cellsIn(text: string): string[] {
  const cells: string[] = [];
  let end = 0;
  for (const { 0: run, index } of text.matchAll(EMOJI_RUN)) {
    const row = emojiIn(run);
    if (cells.length === 0 && row.length < WIDTH) continue;
    if (cells.length > 0 && !continuesGrid(cells, text.slice(end, index), row)) break;
    cells.push(...row);
    end = index + run.length;
  }
  return cells;
}

function continuesGrid(cells: readonly string[], gap: string, row: readonly string[]): boolean {
  const isThemed = !isUsual(cells) || !cells.includes(SPANGRAM);
  return cells.length % WIDTH === 0 && NEXT_ROW_GAP.test(gap) && (isThemed || isUsual(row));
}

function isUsual(cells: readonly string[]): boolean {
  return cells.every((cell) => USUAL.includes(cell));
}

/** On a themed day the spangram is the odd one out, if there is one. */
function spangramOf(words: readonly string[]): string | undefined {
  const single = words.filter((word) => words.indexOf(word) === words.lastIndexOf(word));
  return single.length === 1 ? single[0] : single.find((word) => word === SPANGRAM);
}
