import {
  blanksOf,
  CHANCES,
  checkLetterOrWord,
  type Hangman,
  isFinished,
  isSolved,
  missesOf,
  type Secret,
  spellsSecret,
  tilesOf,
  triedKeys,
  withoutLigatures,
} from '../../core/hangman/rules.ts';
import { capitals, characters, isLetter, isWord } from '../../core/letters.ts';
import { hangman as say } from '../../i18n/en/terminal.ts';
import { asciiGallows } from '../../render/ascii-gallows.ts';

/** Plays one round on standard output. */
export async function playRound(secret: Secret, nextLine: () => Promise<string>): Promise<void> {
  let turn: Turn = { game: { ...secret, guesses: [] }, notices: [] };
  while (!isFinished(turn.game)) {
    const { game, notices } = turn;
    show(game, [...progressOf(game), ...notices, say.askGuess]);
    turn = play(game, await nextLine());
  }
  const word = capitals(withoutLigatures(secret.word));
  show(turn.game, [isSolved(turn.game) ? say.won(word) : say.lost(word)]);
}

interface Turn {
  readonly game: Hangman;
  /** Why the last line changed nothing. */
  readonly notices: readonly string[];
}

function play(game: Hangman, typed: string): Turn {
  if (!isGuess(game, typed)) return { game, notices: [say.wrongInput] };
  const move = checkLetterOrWord(game, typed);
  if (move.ok) return { game: { ...game, guesses: [...game.guesses, move.guess] }, notices: [] };
  if (move.code === 'already-tried') return { game, notices: [say.alreadyTried(capitals(typed))] };
  return { game, notices: [say.wrongInput, say.otherAlphabet] };
}

/** The answer may be longer than its blanks, as `strasse` is for Straße. */
function isGuess(game: Hangman, typed: string): boolean {
  const fits = characters(withoutLigatures(typed)).length === tilesOf(game).length;
  return isLetter(typed) || (isWord(typed) && (fits || spellsSecret(game, typed)));
}

function progressOf(game: Hangman): string[] {
  const blanks = blanksOf(game).map((letter) => letter ?? '_');
  return [
    say.chances(CHANCES - missesOf(game).length),
    say.guessed(triedKeys(game)),
    '',
    blanks.join(' '),
    '',
  ];
}

function show(game: Hangman, lines: readonly string[]): void {
  // This does nothing unless the output is a terminal.
  console.clear();
  console.log(['', asciiGallows(missesOf(game).length), '', ...lines].join('\n'));
}
