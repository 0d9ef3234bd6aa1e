import { isRightToLeft } from '../../core/hangman/phrase.ts';
import {
  blanksOf,
  type Hangman,
  isSolved,
  missesOf,
  tilesOf,
  triedKeys,
} from '../../core/hangman/rules.ts';
import type { Scene } from '../../core/hangman/scenes.ts';
import { WORD_LANGUAGE, WORD_LANGUAGES } from '../../core/languages/index.ts';
import { alphabetOf } from '../../core/letters.ts';
import type { Colours } from '../../core/wordle/scoring.ts';
import type { Slot } from './word-layout.ts';

export interface Key {
  readonly letter: string;
  readonly state: 'untried' | 'hit' | 'miss';
}

interface Look {
  readonly scene: Scene;
  readonly colours: Colours;
}

export interface HangmanView extends Look {
  readonly slots: readonly Slot[];
  /** Whether each line is drawn from right to left. */
  readonly isMirrored: boolean;
  readonly keys: readonly Key[];
  readonly misses: number;
  readonly isWon: boolean;
}

/** It holds the letters that nobody found only once the round `isOver`. */
export function hangmanView(game: Hangman, look: Look, isOver = false): HangmanView {
  return {
    ...look,
    slots: slotsOf(game, isOver),
    isMirrored: isRightToLeft(game.word),
    keys: keyboardOf(game),
    misses: missesOf(game).length,
    isWon: isSolved(game),
  };
}

function slotsOf(game: Hangman, isOver: boolean): Slot[] {
  const blanks = blanksOf(game);
  const before = blanksOf({ ...game, guesses: game.guesses.slice(0, -1) });
  const isWon = !blanks.includes(null);
  return tilesOf(game).map(({ sign, keys }, place) => {
    if (keys.length === 0) return { sign, state: 'given' };
    if (blanks[place] !== null) return { sign, state: isWon || !before[place] ? 'fresh' : 'found' };
    return isOver ? { sign, state: 'missed' } : { sign: null, state: 'hidden' };
  });
}

/** The language's alphabet, or another's if the word is in its script, and any other letter tried. */
function keyboardOf(game: Hangman): Key[] {
  const script = alphabetOf(game.word);
  const alphabet = [game.language, ...WORD_LANGUAGES]
    .map((code) => WORD_LANGUAGE[code].alphabet)
    .find((letters) => alphabetOf(letters.charAt(0)) === script);
  const inWord = tilesOf(game).flatMap(({ keys }) => keys);
  const tried = triedKeys(game);
  return [...new Set([...(alphabet ?? ''), ...tried])].map((letter) => {
    if (!tried.includes(letter)) return { letter, state: 'untried' };
    return { letter, state: inWord.includes(letter) ? 'hit' : 'miss' };
  });
}
