import { WORD_LANGUAGE, WORD_LANGUAGES, type WordLanguage } from '../languages/index.ts';
import { fold } from '../letters.ts';
import { isDictionaryLength } from '../wordle/rules.ts';
import { isHeading, isHintHeading } from './headings.ts';

// Lines that have the shape of a word, and that only their meaning tells from one.

/** A language's everyday words, folded. They all have a Wordle's length. */
export type FamiliarWords = (language: WordLanguage) => ReadonlySet<string>;

const LINES_JUDGED = 100;
/** Of a folded word. GLASS, OCTOPUS and PARIS are none. */
const PLURAL = /\p{L}{2}[^\P{L}SUI]S(?!\p{L})/u;

/** A title is a known heading, the list's own name, or the one plural above its examples. */
export function mayStartWithTitle(lines: readonly string[], listName = ''): boolean {
  const [first = '', ...rest] = lines.slice(0, LINES_JUDGED).map(fold);
  if (rest.length < 2) return false;
  const isOnlyPlural =
    PLURAL.test(first) && rest.filter((line) => PLURAL.test(line)).length <= rest.length / 4;
  const isName = lettersIn(first) === lettersIn(fold(listName));
  return isOnlyPlural || isHeading(first) || isHintHeading(first) || isName;
}

/** Whether a language that knows many of the words knows them only on every other line. */
export function alternateLanguages(lines: readonly string[], familiar: FamiliarWords): boolean {
  if (lines.length < 4) return false;
  const readings = WORD_LANGUAGES.map((language) => {
    const known = familiar(language);
    const tally = (side: number): { hits: number; share: number } => {
      const text = lines.slice(0, LINES_JUDGED).filter((_, index) => index % 2 === side);
      const words = WORD_LANGUAGE[language].fold(text.join(' ')).match(/\p{L}+/gu) ?? [];
      const judged = words.filter((word) => isDictionaryLength(word.length));
      const hits = judged.filter((word) => known.has(word)).length;
      return { hits, share: hits / (judged.length || 1) };
    };
    const [odd, even] = [tally(0), tally(1)];

    return { hits: odd.hits + even.hits, isOneSided: Math.abs(odd.share - even.share) > 1 / 2 };
  });
  // Languages share words, so one that knows only a few says nothing.
  const enough = Math.max(2, ...readings.map(({ hits }) => (2 * hits) / 3));
  return readings.some(({ hits, isOneSided }) => hits >= enough && isOneSided);
}

function lettersIn(text: string): string {
  return text.replace(/\P{L}/gu, '');
}
