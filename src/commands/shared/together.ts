import type { WordLanguage } from '../../core/languages/index.ts';
import type { Person } from '../../core/person.ts';
import {
  checkGuess,
  isOver,
  isWon,
  type Wordle,
  type WordleRefusal,
} from '../../core/wordle/rules.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import type { Round } from '../../store/rounds.ts';
import { explainRefusal } from '../views/wordle-parts.ts';
import { type Played, play, type RoundRefusal } from './rounds/play.ts';

// A move on a channel's shared Wordle, which /wordle guess can make too.

type Refusal = WordleRefusal | 'board-changed';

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
  app: App,
  loaded: Round | undefined,
  { player, typed, rowsSeen }: SharedGuess,
): Promise<Played<Refusal>> {
  if (!loaded) return { refusal: 'over' };
  const dictionary = await app.lexicon.dictionary(loaded.language, loaded.word.length);
  return play<Refusal>(app, loaded, (round) => {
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

export function explainTogether(t: Messages, refusal: Refusal | RoundRefusal): string {
  if (refusal === 'over') return t.rounds.over;
  if (refusal === 'offensive') return t.general.offensive;
  return refusal === 'board-changed' ? t.together.boardChanged : explainRefusal(t, refusal);
}

function rowsShown({ moves, redrawAt }: Round): number {
  const isLastRowPending = redrawAt === moves.at(-1)?.playedAt;
  return isLastRowPending ? moves.length - 1 : moves.length;
}
