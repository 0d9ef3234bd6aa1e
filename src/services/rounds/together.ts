import { MINUTE } from '../../core/calendar.ts';
import { WORD_LANGUAGE, type WordLanguage } from '../../core/languages/index.ts';
import type { Person } from '../../core/person.ts';
import {
  type AcceptedWords,
  checkGuess,
  isOver,
  isWon,
  type Wordle,
  type WordleRefusal,
} from '../../core/wordle/rules.ts';
import { isOfKind, type Round, type RoundKind } from '../../store/rounds.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import type { RoundServices } from './lifecycle.ts';
import { type Played, play } from './play.ts';

// A move on a channel's shared Wordle, which /wordle guess can make too.

export type TogetherRefusal = WordleRefusal | 'board-changed' | 'not-twice';

export interface TogetherState {
  /** The own list that the word is from. Any letters are then a guess. */
  readonly list?: string | undefined;
  /** As asked for with a list, which otherwise gives words of any length. */
  readonly length?: number | undefined;
  readonly written?: string | undefined;
  readonly hint?: string | undefined;
}

export const TOGETHER: RoundKind<TogetherState> = 'together';

/** Someone who has guessed, or tried to, counts as playing for this long. */
const PLAYING_MS = 2 * MINUTE;
/** How long the next row is kept for the others. Without an end, one who left could block it. */
export const TURN_SECONDS = 45;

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
): Promise<Played<TogetherRefusal, TogetherState>> {
  if (!loaded || !isOfKind(loaded, TOGETHER)) return { refusal: 'over' };
  const dictionary = await acceptedWords(app.lexicon, loaded);
  notePlaying(app, loaded, player);
  return play<TogetherRefusal, TogetherState>(app, loaded, (round) => {
    const game = sharedGame(round);
    const checked = checkGuess(game, typed, dictionary);
    if (!checked.ok) return { refusal: checked.refusal };

    const moves = [{ player, guess: checked.guess }];
    const next = { ...game, guesses: [...game.guesses, checked.guess] };
    if (isWon(next)) return { moves, ending: 'won' };
    // A row is spent only by a player who has seen everyone else's.
    const unseen = round.moves.slice(rowsSeen ?? rowsShown(round));
    if (unseen.some((move) => move.player?.id !== player.id)) return { refusal: 'board-changed' };
    if (mustWait(app, round, player)) return { refusal: 'not-twice' };
    return { moves, ending: isOver(next) ? 'lost' : undefined };
  });
}

export async function acceptedWords(
  lexicon: Lexicon,
  { language, state, word }: Round<TogetherState>,
): Promise<AcceptedWords> {
  if (state.list === undefined) return lexicon.dictionary(language, word.length);
  return { fold: WORD_LANGUAGE[language].fold, has: () => true };
}

/** Also for those who get no row in: in a crowd, that is nearly everyone. */
export function notePlaying(
  { boards, monotonic }: RoundServices,
  round: Round,
  { id }: Person,
): void {
  boards.channels.find(round)?.triedAt.set(id, monotonic());
}

/** Nobody takes two rows running while others are playing. */
function mustWait(
  { boards, monotonic, now }: RoundServices,
  round: Round,
  { id }: Person,
): boolean {
  const last = round.moves.at(-1);
  if (last?.player?.id !== id || now() - last.playedAt >= TURN_SECONDS * 1000) return false;
  const tries = [...(boards.channels.find(round)?.triedAt ?? [])];
  return (
    round.moves.some(
      ({ player, playedAt }) => player?.id !== id && now() - playedAt < PLAYING_MS,
    ) || tries.some(([userId, at]) => userId !== id && monotonic() - at < PLAYING_MS)
  );
}

function rowsShown({ moves, redrawAt }: Round): number {
  const isLastRowPending = redrawAt === moves.at(-1)?.playedAt;
  return isLastRowPending ? moves.length - 1 : moves.length;
}
