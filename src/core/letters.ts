const CHARACTER = /\p{L}\p{M}*|./gsu;
const ONE_LETTER = /^\p{L}\p{M}*$/u;
const GREEK_TONOS = /(?<=\p{Script=Greek}\u0308?)\u0301/gu;
const ACCENTS = /([\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu;

const ALPHABETS = [
  ['latin', /\p{Script=Latin}/u],
  ['greek', /\p{Script=Greek}/u],
  ['cyrillic', /\p{Script=Cyrillic}/u],
] as const;
export type Alphabet = (typeof ALPHABETS)[number][0] | 'other';

/** Splits text into what fills one tile: a letter with its combining marks, or any other sign. */
export function characters(text: string): string[] {
  return text.normalize('NFC').match(CHARACTER) ?? [];
}

export function isLetter(character: string): boolean {
  return ONE_LETTER.test(character);
}

export function isWord(text: string): boolean {
  return text !== '' && characters(text).every(isLetter);
}

/** Capitals as no particular language sees them: Greek loses its tonos, but Ñ is not N. */
export function capitals(text: string): string {
  return characters(text).map(capital).join('');
}

/** The spelling that games compare: capitals without accents, and Ĳ as two letters. */
export function fold(text: string): string {
  return capitals(text.normalize('NFD').replace(ACCENTS, '$1').replace(/[ĳĲ]/g, 'ij'));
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
