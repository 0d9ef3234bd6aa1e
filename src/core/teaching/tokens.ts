import { DATE } from '../dailies/text/dates.ts';
import { LINK } from '../dailies/text/markup.ts';
import { AMOUNT, DURATION, EMOJI } from '../dailies/text/patterns.ts';
import { HEADING_MARK } from '../dailies/text/template.ts';

const KINDS = ['heading', 'link', 'date', 'emoji', 'time', 'number', 'word', 'mark'] as const;

export interface Token {
  readonly kind: (typeof KINDS)[number];
  readonly text: string;
  /** Where it starts and ends in the whole text. */
  readonly start: number;
  readonly end: number;
}

const SOURCES: Record<Token['kind'], string> = {
  heading: HEADING_MARK,
  link: LINK.source,
  date: DATE,
  emoji: EMOJI.source,
  time: DURATION.source,
  // What follows a number sign is a puzzle, so a space after it groups no thousands.
  number: `(?<=#)\\d{2,}(?= )|${AMOUNT.source}|\\d+`,
  // A digit can be part of a name, as in Cine2Nerdle and Circle9.
  word: "\\p{L}(?:[\\p{L}\\p{M}'’]|\\d(?=\\p{L}{2}))*(?:(?<=\\p{L}{3})\\d(?![.,:/]?\\d|\\u20e3))?",
  mark: '[^\\s*_`]',
};
const TOKEN = new RegExp(KINDS.map((kind) => `(?<${kind}>${SOURCES[kind]})`).join('|'), 'giu');

/** The tokens of each line that has any. Spacing, bold and italics are no tokens. */
export function tokenLines(text: string): Token[][] {
  let offset = 0;
  return text.split('\n').flatMap((line) => {
    const tokens = Array.from(line.matchAll(TOKEN), ({ 0: found, index, groups = {} }) => ({
      kind: KINDS.find((kind) => groups[kind] !== undefined) ?? 'mark',
      text: found,
      start: offset + index,
      end: offset + index + found.length,
    }));
    offset += line.length + 1;
    return tokens.length > 0 ? [tokens] : [];
  });
}

export function isWord(token: Token | undefined): token is Token & { kind: 'word' } {
  return token?.kind === 'word';
}

export function isFigure({ kind }: Token): boolean {
  return kind === 'number' || kind === 'time' || kind === 'date';
}

/** Punctuation or an emoji. */
export function isFiller({ kind }: Token): boolean {
  return kind === 'mark' || kind === 'emoji';
}

export function isCapitalised({ text }: Token): boolean {
  return !/^\p{Ll}[\p{Ll}\p{M}'’]*$/u.test(text);
}

/** Letters and digits only, for comparing a name with an address. */
export function squashed(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function takeWhile<Item>(items: readonly Item[], holds: (item: Item) => boolean): Item[] {
  const end = items.findIndex((item) => !holds(item));
  return items.slice(0, end < 0 ? undefined : end);
}
