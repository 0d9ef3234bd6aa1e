import { isCurrent } from '../dailies/puzzles.ts';
import { dayOfDate } from '../dailies/text/dates.ts';
import { numberOf } from '../dailies/text/patterns.ts';
import { isFigure, isWord, type Token } from './tokens.ts';

/** The token that says which puzzle a share is of. */
export interface PuzzleToken {
  readonly line: number;
  readonly index: number;
  /** How many tokens before it are its number sign. */
  readonly signLength: number;
  /** Left out for a date. */
  readonly number?: number;
  /** Whether the number could be a score instead. */
  readonly isDoubtful: boolean;
}

/** Words that count puzzles, or stand in any game's title, and so name no game. */
export const GENERIC =
  /^(?:puzzle|board|day|game|daily|challenge|level|edition|issue|episode|summary|results?|today(?:['’]s)?|the|my|on|of|for)$/i;
/** Words before a number that is not the puzzle's. */
const MEASURE =
  /^(?:score[d]?|points?|total|time|rank(?:ed)?|streak|guesses|moves|round|top|place|in|got|with|took|at|by)$/i;
const WHOLE = /^(?:\d{1,5}|\d{1,2}[,.'’ ]\d{3})$/;
const SIGN = /(?:# ?|№ ?|第 ?|\b(?:nr|no|n) ?\.? ?[º°]? ?)$/i;

/** A number with a sign, or else a date that is current, or else a number that follows a title. */
export function puzzleTokens(lines: readonly Token[][], sentDay: number): PuzzleToken[] {
  const firstFigures = lines.findIndex((tokens) => tokens.some(isFigure));
  const found = lines.flatMap((tokens, line) =>
    tokens.flatMap((token, index): PuzzleToken[] => {
      const place = { line, index, signLength: 0, isDoubtful: false };
      if (token.kind === 'date') return currentDay(token, sentDay) === undefined ? [] : [place];
      if (token.kind !== 'number' || !WHOLE.test(token.text)) return [];
      const signLength = signLengthBefore(tokens.slice(Math.max(0, index - 3), index));
      const [before, after] = [tokens[index - signLength - 1], tokens[index + 1]];
      const label =
        before?.text === ':' || before?.kind === 'emoji' ? tokens[index - signLength - 2] : before;
      const isGlued = after?.start === token.end && /^[/%×x\p{L}]/u.test(after.text);
      if (isGlued || MEASURE.test(label?.text ?? '')) return [];
      const number = numberOf(token.text);
      if (signLength > 0 || (isWord(before) && /^(?:puzzle|day|board)$/i.test(before.text)))
        return [{ ...place, signLength, number }];
      const followsTitle = label
        ? isWord(label) || label.kind === 'link'
        : line === firstFigures && /^[-–—|]/.test(after?.text ?? '');
      const isFirst = tokens.findIndex(isFigure) === index;
      const hasUnit = isWord(after) && /^\p{Ll}/u.test(after.text);
      return followsTitle && isFirst && !hasUnit ? [{ ...place, number, isDoubtful: true }] : [];
    }),
  );
  const order = ({ number, isDoubtful }: PuzzleToken): number =>
    isDoubtful ? 2 : Number(number === undefined);
  return found.sort((a, b) => order(a) - order(b));
}

export function currentDay(token: Token, sentDay: number): number | undefined {
  const day = token.kind === 'date' ? dayOfDate(token.text, sentDay) : undefined;
  return day !== undefined && isCurrent({ day }, sentDay) ? day : undefined;
}

function signLengthBefore(tokens: readonly Token[]): number {
  const joined = (count: number): string =>
    tokens
      .slice(-count)
      .map(({ text }) => text)
      .join('');
  return (
    [3, 2, 1].find((count) => count <= tokens.length && SIGN.exec(joined(count))?.index === 0) ?? 0
  );
}
