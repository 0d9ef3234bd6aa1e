import { WORD_LANGUAGE, WORD_LANGUAGES, type WordLanguage } from '../languages/index.ts';

/**
 * The language that a list's letters suggest, if it is another than `current`. `isLikely` is false
 * where only a stray word says so, as one `piñata` does in a long English list.
 */
export function suggestLanguage(
  words: readonly string[],
  current: WordLanguage,
): { language: WordLanguage; isLikely: boolean } | undefined {
  const spellings = words.map((word) => word.normalize().toLowerCase().replace(/\P{L}/gu, ''));
  const known = WORD_LANGUAGE[current].alphabet.toLowerCase();
  const scores = WORD_LANGUAGES.map((language) => {
    const { alphabet, accents } = WORD_LANGUAGE[language];
    const spelt = new RegExp(`^[${alphabet.toLowerCase()}${accents}]+$`, 'iu');
    const own = [...alphabet.toLowerCase()].filter((letter) => !known.includes(letter));
    const fitting = spellings.filter((word) => spelt.test(word));
    // These are the words that the current language would play with the wrong letters.
    const changed = fitting.filter((word) => own.some((letter) => word.includes(letter))).length;
    return { language, fits: fitting.length, changed };
  });
  const base = scores.find(({ language }) => language === current)?.fits ?? 0;
  const [best] = scores.sort((a, b) => b.fits - a.fits || b.changed - a.changed);
  if (!best || best.fits <= base) return undefined;
  const gain = best.fits - base;
  if (best.changed === 0 && gain < Math.max(2, words.length / 10)) return undefined;
  return { language: best.language, isLikely: gain >= words.length / 50 };
}
