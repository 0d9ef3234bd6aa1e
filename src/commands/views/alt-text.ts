import type { Mark } from '../../core/wordle/scoring.ts';
import type { Messages } from '../../i18n/messages.ts';

type Tiles = readonly { readonly mark: Mark; readonly letter?: string }[];

// Leaves room for a heading within Discord's 1,024 characters.
const ROOM = 880;
const SIGNS: Record<Mark, string> = { correct: '+', present: '?', absent: '-' };

/** Each row's marks, with its letters if the tiles have them. */
export function describeRows(t: Messages, rows: readonly Tiles[]): string {
  const inWords = rows
    .map((row, index) => {
      const marks = row.map(({ mark }) => t.alt.marks[mark]).join(', ');
      return t.alt.row(index + 1, withLetters(row, marks));
    })
    .join(' ');
  if (inWords.length <= ROOM) return inWords;
  const inSigns = rows.map((row) => withLetters(row, row.map(({ mark }) => SIGNS[mark]).join('')));
  return t.alt.shortRows(inSigns.join(', '));
}

export function describeMarks(t: Messages, rows: readonly (readonly Mark[])[]): string {
  return describeRows(
    t,
    rows.map((row) => row.map((mark) => ({ mark }))),
  );
}

function withLetters(row: Tiles, marks: string): string {
  return `${row.map(({ letter }) => letter ?? '').join('')} ${marks}`.trim();
}
