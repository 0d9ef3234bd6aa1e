import { WORD_LANGUAGE, type WordLanguage } from '../languages/index.ts';
import { alphabetOf, characters, isLetter } from '../letters.ts';
import { bareAnswer, type ChatVerdict, isRemark, type ReplyTarget } from '../typed-answer.ts';
import { isAnswer } from './answer.ts';
import {
  checkLetterOrWord,
  type Hangman,
  type HangmanMove,
  lettersOf,
  type Secret,
  triedKeys,
  wordsOf,
} from './rules.ts';

/** Room for the longest phrase with some emoji around it. */
export const MAX_TYPED_LENGTH = 200;
/** A wrong guess is repeated on the board, so it is this short unless the secret is longer. */
const SHORT_GUESS = 40;

export function longestGuess({ word }: Secret): number {
  return Math.max(SHORT_GUESS, word.length);
}

/**
 * Whether a chat message is a guess, judged without the state of the round.
 * `perhaps` is a wrong word of the right shape, which `couldBeAnswer` has to settle.
 */
export function judgeChat(
  secret: Secret,
  text: string,
  repliesTo: ReplyTarget,
  spoken: readonly WordLanguage[],
): ChatVerdict {
  if (text.length > MAX_TYPED_LENGTH) return 'no';
  if (isAnswer(secret, text, spoken)) return 'yes';
  if (repliesTo === 'other') return 'no';
  const bare = bareAnswer(text);
  // "B)" is a face, but "(b)" a letter.
  if (asLetter(bare, secret)) return /^\s*\p{L}\)/u.test(text) ? 'no' : 'yes';
  return hasShapeOf(secret, bare) && !isRemark(bare, spoken) ? 'perhaps' : 'no';
}

/**
 * Whether a wrong word of the right shape is a guess and not talk. Any word agrees with an empty
 * board, so it counts only once half the letters show, and it has them all in their places.
 */
export function couldBeAnswer(game: Hangman, text: string): boolean {
  const { fold } = WORD_LANGUAGE[game.language];
  const secret = lettersOf(fold(game.word));
  const tried = triedKeys(game);
  const isTried = (letter = ''): boolean => tried.includes(letter);
  // A tried letter cannot hide under a blank: it would be showing.
  const fits = lettersOf(fold(bareAnswer(text))).every(
    (letter, place) => letter === secret[place] || !(isTried(letter) || isTried(secret[place])),
  );
  return fits && secret.filter(isTried).length * 2 >= secret.length;
}

/** The guess in a text that is meant as one. A wrong phrase keeps its spaces and its digits. */
export function readGuess(
  game: Hangman,
  text: string,
  spoken: readonly WordLanguage[],
): HangmanMove {
  if (isAnswer(game, text, spoken)) {
    return { ok: true, guess: WORD_LANGUAGE[game.language].fold(game.word) };
  }
  const words = bareAnswer(text)
    .replace(/[\p{P}\p{S}]/gu, '')
    .trim()
    .replace(/\s+/g, ' ');
  const letter = asLetter(words, game);
  const isPhrase =
    lettersOf(words).length > 1 &&
    characters(words).every((sign) => isLetter(sign) || /[ \p{N}]/u.test(sign));
  return (letter || isPhrase) && words.length <= longestGuess(game)
    ? checkLetterOrWord(game, letter ?? words)
    : { ok: false, code: 'not-a-guess' };
}

/** One letter, or a pair that the language takes for one, as Dutch does `ij`. */
function asLetter(bare: string, { language }: Secret): string | undefined {
  const { digraphs, fold } = WORD_LANGUAGE[language];
  return isLetter(bare) ? bare : digraphs.find((ligature) => fold(ligature) === fold(bare));
}

/** As many letters of the same alphabet, with spaces only where the secret has a break. */
function hasShapeOf({ word, language }: Secret, bare: string): boolean {
  const { fold } = WORD_LANGUAGE[language];
  const breaks = breaksIn(wordsOf(fold(word)));
  const typed = breaksIn(fold(bare).split(/\s+/));
  return (
    typed.at(-1) === breaks.at(-1) &&
    typed.every((place) => place === 0 || breaks.includes(place)) &&
    alphabetOf(bare) === alphabetOf(word)
  );
}

/** How many letters there are up to the end of each word. */
function breaksIn(words: readonly string[]): number[] {
  let letters = 0;
  return words.map((word) => {
    letters += lettersOf(word).length;
    return letters;
  });
}
