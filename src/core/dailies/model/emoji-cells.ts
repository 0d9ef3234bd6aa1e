import { inBatches } from '../../batches.ts';
import { type Cell, type CellColour, type Grid, label, type Meaning } from './cells.ts';

/** A longer row is wrapped, and a larger grid cut off, so that its cells can still be seen. */
const WIDEST_ROW = 10;
const WIDEST_WITH_NUMBERS = 4;
const MOST_ROWS = 20;
const NUMBER = /^\d[\d,.'’ ]*$/;

const COLOURS = [
  'red',
  'orange',
  'yellow',
  'green',
  'blue',
  'purple',
  'brown',
  'black',
  'white',
] as const;

function symbols(
  shape: Cell['shape'],
  emoji: Partial<Record<CellColour, string>>,
): [string, Cell][] {
  return (Object.keys(emoji) as CellColour[]).flatMap((colour) =>
    Array.from(emoji[colour] ?? '', (one): [string, Cell] => [
      one,
      { meaning: 'symbol', colour, shape, emoji: one },
    ]),
  );
}

function inColours(shape: Cell['shape'], emoji: string): [string, Cell][] {
  return COLOURS.map((meaning: Meaning & (CellColour | 'black'), index) => [
    [...emoji][index] ?? '',
    { meaning, colour: meaning === 'black' ? 'grey' : meaning, shape },
  ]);
}

function counted(cells: [string, Cell][], amountOf: (index: number) => number): [string, Cell][] {
  return cells.map(([emoji, cell], index) => [emoji, { ...cell, amount: amountOf(index) }]);
}

const KNOWN = new Map([
  ...inColours('square', '🟥🟧🟨🟩🟦🟪🟫⬛⬜'),
  ...inColours('circle', '🔴🟠🟡🟢🔵🟣🟤⚫⚪'),
  ...symbols('square', { white: '■◻▫', grey: '□◼▪' }),
  ...symbols('circle', { yellow: '🥇●', white: '🥈', orange: '🥉', grey: '○' }),
  ...symbols('heart', {
    red: '❤',
    orange: '🧡',
    yellow: '💛',
    green: '💚',
    blue: '💙',
    purple: '💜',
    brown: '🤎',
    grey: '🖤💔',
    white: '🤍',
  }),
  ...symbols('diamond', { blue: '🔷🔹', orange: '🔶🔸', white: '💎◆', grey: '◇' }),
  ...symbols('tick', { green: '✅✔☑✓' }),
  ...symbols('cross', { red: '❌✖❎✗✘🚫' }),
  ...symbols('star', { yellow: '⭐🌟★' }),
  ...symbols('bulb', { white: '💡' }),
  ...symbols('cup', { yellow: '🏆' }),
  ...symbols('flame', { orange: '🔥' }),
  ...symbols('fish', { blue: '🐟' }),
  ...symbols('cat', { orange: '🐈' }),
  ...counted(symbols('arrow', { white: '🔼🔽', red: '⏫⏬' }), (index) => (index % 2) * 4),
  ...symbols('plus', { white: '➕' }),
  ...symbols('ring', { red: '🎯⭕', grey: '☆' }),
  ...counted(symbols('arrow', { blue: '⬆↗➡↘⬇↙⬅↖' }), (index) => index),
  ...counted(symbols('moon', { yellow: '🌑🌒🌓🌔🌕🌖🌗🌘' }), (index) => 4 - Math.abs(index - 4)),
]);

// The two lengths share no factor, so the pairs repeat only after all twenty.
const TOKEN_SHAPES = ['hexagon', 'triangle', 'pentagon', 'ring'] as const;
const TOKEN_COLOURS = ['blue', 'orange', 'purple', 'white', 'yellow'] as const;
const TOKENS = TOKEN_SHAPES.length * TOKEN_COLOURS.length;

/** The value of `Detail.emoji` for these rows. */
export function storedEmoji(rows: readonly (readonly string[])[]): string {
  return rows
    .flatMap((row) =>
      inBatches(
        row,
        row.some((cell) => NUMBER.test(cell)) && row.length > WIDEST_WITH_NUMBERS + 2
          ? WIDEST_WITH_NUMBERS
          : WIDEST_ROW,
      ),
    )
    .slice(0, MOST_ROWS)
    .map((row) => row.map((cell) => cell.replace(/[ ,](?=\d{3})/g, '').replace(',', '.')).join(','))
    .join(' ');
}

/** An emoji that has no drawing becomes a token, which no other emoji in its grid shares. */
export function emojiCells(stored: string): Grid {
  const rows = stored.split(' ').map((row) => row.split(','));
  const tokens = new Map<string, number>();
  const cellOf = (emoji: string): Cell => {
    if (/\u20e3|🔟/u.test(emoji)) {
      const text = emoji === '🔟' ? '10' : emoji.charAt(0);
      return { meaning: 'correct', colour: 'blue', shape: 'square', text };
    }
    return NUMBER.test(emoji) ? label(emoji) : (KNOWN.get(emoji) ?? tokenOf(emoji, tokens));
  };
  return rows.map((row) => row.map(cellOf));
}

/** The choice starts from the code point, so an emoji mostly looks the same on every card. */
function tokenOf(emoji: string, tokens: Map<string, number>): Cell {
  const taken = new Set(tokens.values());
  let token = tokens.get(emoji) ?? (emoji.codePointAt(0) ?? 0) % TOKENS;
  while (!tokens.has(emoji) && taken.has(token) && taken.size < TOKENS)
    token = (token + 1) % TOKENS;
  tokens.set(emoji, token);
  return {
    meaning: 'symbol',
    colour: TOKEN_COLOURS[token % TOKEN_COLOURS.length] ?? 'white',
    shape: TOKEN_SHAPES[token % TOKEN_SHAPES.length] ?? 'ring',
    emoji,
  };
}
