const CHARACTER = /\p{L}\p{M}*|./gsu;
const ONE_LETTER = /^\p{L}\p{M}*$/u;
const WORD = /^(?:\p{L}\p{M}*)+$/u;
export const PRINTABLE_ASCII = /^[ -~]*$/;
const GREEK_TONOS = /(?<=\p{Script=Greek}\u0308?)\u0301/gu;
const ACCENTS = /([\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu;
/** The letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN: Readonly<Record<string, string>> = {
  ...{ æ: 'ae', œ: 'oe', ß: 'ss', ĳ: 'ij', þ: 'th', ǆ: 'dz', ǳ: 'dz', ǉ: 'lj', ǌ: 'nj' },
  ...{ ø: 'o', ł: 'l', ŀ: 'l', đ: 'd', ð: 'd', ħ: 'h', ŧ: 't', ŋ: 'n', ª: 'a', º: 'o' },
  ...{ ə: 'e', ɛ: 'e', ɔ: 'o', ɓ: 'b', ɗ: 'd', ƙ: 'k' },
};
const NOT_PLAIN = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');

/** Finds a letter that folds to two, as ß and œ do. */
export const LIGATURE = new RegExp(
  `[${Object.keys(PLAIN)
    .filter((letter) => PLAIN[letter]?.length === 2)
    .join('')}]`,
  'i',
);

const ALPHABETS = [
  ['latin', /\p{Script=Latin}/u],
  ['greek', /\p{Script=Greek}/u],
  ['cyrillic', /\p{Script=Cyrillic}/u],
] as const;
export type Alphabet = (typeof ALPHABETS)[number][0] | 'other';

/** Splits text into what fills one tile: a letter with its combining marks, or any other sign. */
export function characters(text: string): string[] {
  return PRINTABLE_ASCII.test(text)
    ? text.split('')
    : (text.normalize('NFC').match(CHARACTER) ?? []);
}

export function isLetter(character: string): boolean {
  return ONE_LETTER.test(character);
}

export function isWord(text: string): boolean {
  return WORD.test(text);
}

/** Capitals as no particular language sees them: Greek loses its tonos, but Ñ is not N. */
export function capitals(text: string): string {
  return PRINTABLE_ASCII.test(text) ? text.toUpperCase() : characters(text).map(capital).join('');
}

/** For names and searches, which belong to no language: capitals, and every letter plain. */
export const fold = foldTo('');

/**
 * Makes the fold of a language with this alphabet. It gives capitals, keeps the alphabet's own
 * accented letters, and turns any other Latin or Greek letter into its plain one or ones.
 */
export function foldTo(alphabet: string): (text: string) => string {
  const own = new Set([...alphabet.toLowerCase()].map((letter) => letter.normalize('NFD')));
  return (text) =>
    text
      .toLowerCase()
      .normalize('NFD')
      .replace(ACCENTS, (accented, plain: string) => (own.has(accented) ? accented : plain))
      .replace(NOT_PLAIN, (letter) => PLAIN[letter] ?? letter)
      .toUpperCase()
      .normalize('NFC');
}

/** The one alphabet that all the letters in `text` belong to, if there is one. */
export function alphabetOf(text: string): Alphabet | undefined {
  const found = new Set(
    characters(text)
      .filter(isLetter)
      .map((letter) => ALPHABETS.find(([, script]) => script.test(letter))?.[0] ?? 'other'),
  );
  return found.size === 1 ? [...found][0] : undefined;
}

function capital(character: string): string {
  const lower = character.toLowerCase().normalize('NFD').replace(GREEK_TONOS, '');
  const upper = lower.toUpperCase().normalize('NFC');
  // ß would become SS and no longer fit its tile.
  return isLetter(upper) ? upper : lower.normalize('NFC');
}
