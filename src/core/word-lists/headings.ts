import { WORD_LANGUAGE, WORD_LANGUAGES } from '../languages/index.ts';
import { fold } from '../letters.ts';

// What people write above a column of a word list, in any of the bot's languages.

const LANGUAGES = Object.values(WORD_LANGUAGE);
const OTHER_HEADINGS = `id nr no number category categorie theme topic term front back question
  translation name level difficulty list vocabulary vocab spelling unit lesson chapter week animals
  countries capitals cities colors colours fruits films movies names nouns verbs`;

/** Made on first use: `Intl` costs megabytes, and only the thread that reads a file needs it. */
let otherHeadings: ReadonlySet<string> | undefined;

export function isHeading(cell: string): boolean {
  return isWordHeading(cell) || isOtherHeading(cell);
}

export function isWordHeading(cell: string | undefined): boolean {
  return LANGUAGES.some(({ wordHeadings, fold }) => wordHeadings.has(fold(headingOf(cell))));
}

export function isHintHeading(cell: string | undefined): boolean {
  return LANGUAGES.some(({ hintHeadings, fold }) => hintHeadings.has(fold(headingOf(cell))));
}

/** Such a heading, or a language's name, marks a header but not which column holds the words. */
export function isOtherHeading(cell: string): boolean {
  otherHeadings ??= new Set(fold([OTHER_HEADINGS, ...languageNames()].join(' ')).split(/\s+/));
  return otherHeadings.has(fold(headingOf(cell)));
}

function languageNames(): string[] {
  return WORD_LANGUAGES.flatMap((reader) => {
    const names = new Intl.DisplayNames(reader, { type: 'language' });
    return WORD_LANGUAGES.flatMap((code) => names.of(code) ?? []);
  });
}

/** Reads `Hint (optional):` as `Hint`. */
function headingOf(cell = ''): string {
  return cell
    .slice(0, 40)
    .normalize()
    .replace(/\(.*\)|\P{L}/gu, '');
}
