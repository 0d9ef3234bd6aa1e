/** The code letter that each emoji of a game's grid is stored as. */
export type Codes = Readonly<Record<string, string>>;

interface RowFormat {
  readonly codes: Codes;
  /** Left out where it changes by day. */
  readonly width?: number | undefined;
}

// One or two squares are somebody's decoration.
const RUN = /[🟥🟧🟨🟩🟦🟪⬛⬜🔴🟡🟢🔵🟣⭐]{3,}/gu;
const WORDS_FOLLOW = /^[^\n\p{L}🟥🟧🟨🟩🟦🟪⬛⬜🔴🟡🟢🔵🟣⭐]{0,12}\p{L}/u;
const ANOTHER_PUZZLE = /#\d|\p{L} \d\d/u;
const NARROWEST_ROW = 5;

/** What lies between two rows of one grid. */
export const NEXT_ROW_GAP = /^ *\n? *$/;

/**
 * The rows of the grid in `body`, in code letters. Chat may interrupt a grid that still lacks rows,
 * and ends one that `isComplete`. A surplus row is returned too, for the caller to refuse.
 */
export function findRows(
  body: string,
  { codes, width }: RowFormat,
  isComplete: (rows: readonly string[]) => boolean,
): string[] {
  const rows: string[] = [];
  let end = 0;
  let isOnOwnLine = false;
  for (const { 0: run, index } of body.matchAll(RUN)) {
    const row = encode(run, codes);
    if (row === undefined) continue;
    const gap = body.slice(end, index);
    const isChat = WORDS_FOLLOW.test(body.slice(index + run.length, index + run.length + 30));
    const wanted = width ?? rows[0]?.length ?? NARROWEST_ROW;
    if (isComplete(rows)) {
      return NEXT_ROW_GAP.test(gap) && !isChat && row.length === wanted ? [...rows, row] : rows;
    }
    // Where rows have lines of their own, squares after a row's remark belong to the remark.
    const isRemark = isOnOwnLine && !gap.includes('\n') && gap.trim() !== '';
    if (isRemark || (isChat && row.length < wanted)) continue;
    // Rows whose line breaks were lost can arrive as one run.
    const isGlued = width !== undefined && row.length > width && row.length % width === 0;
    rows.push(...(isGlued ? wrap(row, width).split(' ') : [row]));
    isOnOwnLine ||= gap.includes('\n');
    end = index + run.length;
  }
  return rows;
}

/** Whether the first grid in `body` comes after the heading of a game that is not tracked. */
export function startsAnotherPuzzle(body: string): boolean {
  return ANOTHER_PUZZLE.test(body.slice(0, body.search(RUN)));
}

/** Breaks a line of code letters into rows of at most `width`. */
export function wrap(letters: string, width: number): string {
  return letters.replace(new RegExp(`.{${width}}(?!$)`, 'g'), '$& ');
}

/** Undefined if one of the emoji is not the game's. */
export function encode(emoji: string, codes: Codes): string | undefined {
  let letters = '';
  for (const one of emoji) {
    if (!codes[one]) return undefined;
    letters += codes[one];
  }
  return letters;
}
