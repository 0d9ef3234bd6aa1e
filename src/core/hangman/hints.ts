import { languagesInPlay, WORD_LANGUAGE } from '../languages/index.ts';
import { type Secret, wordsOf } from './rules.ts';

/** A shorter word turns up inside others by chance, as ART does in PARTY. */
const TELLING_LENGTH = 5;
const TELLING_SHARE = 2 / 3;

/** Whether a hint spells out the secret, or most of its words in any order. */
export function givesAway(hint: string, secret: Secret): boolean {
  const { fold } = WORD_LANGUAGE[secret.language];
  const endings = languagesInPlay(secret.language).flatMap((code) => [
    ...WORD_LANGUAGE[code].endings,
  ]);
  const hinted = wordsOf(fold(hint));
  const words = wordsOf(fold(secret.word));
  const whole = words.join('');
  const told = words.filter((word) => mentions(hinted, word, endings)).join('');
  return mentions(hinted, whole, endings) || told.length >= whole.length * TELLING_SHARE;
}

/** Where the word's own last letter changes, as in "strawberries" and "σκύλου". */
function isInflected(other: string, word: string): boolean {
  const stem = word.slice(0, -1);
  return stem.length >= TELLING_LENGTH && other.length >= word.length && other.startsWith(stem);
}

/** Also finds a word that is split up, as in "ice-cream" or "c a t". */
function mentions(hinted: readonly string[], word: string, endings: readonly string[]): boolean {
  if (word.length >= TELLING_LENGTH && hinted.some((other) => other.includes(word))) return true;
  if (hinted.some((other) => isInflected(other, word))) return true;
  return hinted.some((_, start) => {
    let joined = '';
    for (const next of hinted.slice(start)) {
      joined += next;
      if (joined.length >= word.length) break;
    }
    return joined === word || endings.some((ending) => joined === word + ending);
  });
}
