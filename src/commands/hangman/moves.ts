import { readGuess } from '../../core/hangman/guesses.ts';
import {
  type HangmanRefusal,
  isFinished,
  isSolved,
  missesOf,
  outcomesOf,
  spellsSecret,
} from '../../core/hangman/rules.ts';
import {
  type Bench,
  benchOf,
  OWN_MISSES,
  PLAYING_MS,
  sitsOut,
  waitsUntil,
} from '../../core/hangman/turns.ts';
import type { Person } from '../../core/person.ts';
import type { App } from '../../services/app.ts';
import type { Step } from '../../services/rounds/mode.ts';
import { type Played, play } from '../../services/rounds/play.ts';
import { guessersOfOtherWords } from '../../store/hangman.ts';
import { knowsWord } from '../../store/round-bars.ts';
import type { Db } from '../../store/tables.ts';
import { groupGameOf, type HangmanRound, type HangmanState, hangmanOf, spokenIn } from './state.ts';

export type Refusal = HangmanRefusal | 'host' | 'out-of-turn' | 'sitting-out';

/** Plays a guess, whether it came by chat, form or command. */
export async function playGuess(
  app: App,
  loaded: HangmanRound,
  player: Person,
  text: string,
): Promise<Played<Refusal, HangmanState>> {
  const earlier = await earlierPlayers(app.db, loaded);
  return play(app, loaded, (round) => decide(round, { player, text, now: app.now(), earlier }));
}

export async function loadBench(db: Db, round: HangmanRound): Promise<Bench> {
  return benchIn(round, await earlierPlayers(db, round));
}

export function lastGuessMissed(round: HangmanRound): boolean {
  return outcomesOf(hangmanOf(round)).at(-1)?.missed ?? false;
}

function decide(
  round: HangmanRound,
  { player, text, now, earlier }: { player: Person; text: string; now: number; earlier: string[] },
): Step<Refusal, HangmanState> {
  if (knowsWord(round, player.id)) return { refusal: 'host' };
  const before = hangmanOf(round);
  const move = readGuess(before, text, spokenIn(round));
  if (!move.ok) return { refusal: move.code };

  // The answer costs the group nothing, and once it is in the chat the word is spoilt anyway.
  if (!spellsSecret(before, move.guess)) {
    if (sitsOut(benchIn(round, earlier), player.id, now)) return { refusal: 'sitting-out' };
    if (round.state.turns && now < waitsUntil(round, player.id)) return { refusal: 'out-of-turn' };
  }

  const moves = [{ player, guess: move.guess }];
  const after = { ...before, guesses: [...before.guesses, move.guess] };
  return isFinished(after) ? { moves, ending: isSolved(after) ? 'won' : 'lost' } : { moves };
}

/** A round with a deadline ends when it is left, so its bench never clears. */
function benchIn(round: HangmanRound, earlier: readonly string[]): Bench {
  const bench = benchOf(groupGameOf(round), earlier);
  return round.deadline === null ? bench : { ...bench, until: Infinity };
}

/** Those still playing from the words before. It costs no query while nobody can be on the bench. */
async function earlierPlayers(db: Db, round: HangmanRound): Promise<string[]> {
  const newest = round.moves.at(-1);
  if (!newest || missesOf(hangmanOf(round)).length < OWN_MISSES) return [];
  const ids = await guessersOfOtherWords(db, round, newest.playedAt - PLAYING_MS);
  return ids.filter((id) => !knowsWord(round, id));
}
