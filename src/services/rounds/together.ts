import type { WordLanguage } from '../../core/languages/index.ts';
import type { Person } from '../../core/person.ts';
import {
  checkGuess,
  isOver,
  isWon,
  type Wordle,
  type WordleRefusal,
} from '../../core/wordle/rules.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import type { RoundServices } from './lifecycle.ts';
import type { Round } from '../../store/rounds.ts';
import { type Played, play } from './play.ts';

// A move on a channel's shared Wordle, which /wordle guess can make too.

export type TogetherRefusal = WordleRefusal | 'board-changed';

interface SharedGuess {
  readonly player: Person;
  readonly typed: string;
  /** How many rows the player's board had. By default, as many as the channel shows now. */
  readonly rowsSeen?: number;
}

export function sharedGame({ word, moves, language }: Round): Wordle & { language: WordLanguage } {
  return { answer: word, guesses: moves.map(({ guess }) => guess), hard: false, language };
}

export async function playTogether(
  app: RoundServices & { lexicon: Lexicon },
  loaded: Round | undefined,
  { player, typed, rowsSeen }: SharedGuess,
): Promise<Played<TogetherRefusal>> {
  if (!loaded) return { refusal: 'over' };
  const dictionary = await app.lexicon.dictionary(loaded.language, loaded.word.length);
  return play<TogetherRefusal>(app, loaded, (round) => {
    const game = sharedGame(round);
    const checked = checkGuess(game, typed, dictionary);
    if (!checked.ok) return { refusal: checked.refusal };

    const moves = [{ player, guess: checked.guess }];
    const next = { ...game, guesses: [...game.guesses, checked.guess] };
    if (isWon(next)) return { moves, ending: 'won' };
    // A row is spent only by a player who has seen everyone else's.
    const unseen = round.moves.slice(rowsSeen ?? rowsShown(round));
    if (unseen.some((move) => move.player?.id !== player.id)) return { refusal: 'board-changed' };
    return { moves, ending: isOver(next) ? 'lost' : undefined };
  });
}

function rowsShown({ moves, redrawAt }: Round): number {
  const isLastRowPending = redrawAt === moves.at(-1)?.playedAt;
  return isLastRowPending ? moves.length - 1 : moves.length;
}
