import { MINUTE } from '../calendar.ts';
import type { Person } from '../person.ts';
import { type Hangman, outcomesOf, type Secret } from './rules.ts';

/** After this many misses of their own, a player leaves the chances to the others. */
export const OWN_MISSES = 3;
/** How long the others have to take their turn. */
export const TURN_MS = 15_000;
/** Someone who guessed this shortly before the newest guess is still playing. */
export const PLAYING_MS = 5 * MINUTE;
/** A word that nobody has guessed at for this long has been left. */
export const IDLE_MS = 10 * MINUTE;

export interface PlayerMove {
  /** Null once the player has deleted their data. */
  readonly player: Person | null;
  readonly guess: string;
  readonly playedAt: number;
}

/** A word and who guessed what. */
export interface GroupGame extends Secret {
  readonly moves: readonly PlayerMove[];
}

/** Who sits out, and until when if nobody guesses meanwhile. */
export interface Bench {
  readonly players: readonly Person[];
  readonly until: number;
}

export function gameOf({ word, language, moves }: GroupGame): Hangman {
  return { word, language, guesses: moves.map(({ guess }) => guess) };
}

/**
 * A player who has had their misses sits out until everyone else who is playing has had more, so
 * someone can always go on. Waiting is no way back, as only a guess changes who is playing.
 * `earlier` are the ids of those who are still playing from the words before.
 */
export function benchOf(game: GroupGame, earlier: readonly string[]): Bench {
  const { moves } = game;
  const newest = moves.at(-1)?.playedAt ?? 0;
  const outcomes = outcomesOf(gameOf(game));
  const missers = moves.flatMap(({ player }, turn) => (outcomes[turn]?.missed && player) || []);
  const missesOf = (id: string): number => missers.filter((player) => player.id === id).length;
  const lastMissOf = (id: string): number => missers.findLastIndex((player) => player.id === id);
  const goesFirst = (other: string, id: string): boolean =>
    (missesOf(other) - missesOf(id) || lastMissOf(id) - lastMissOf(other)) < 0;

  const playing = moves
    .flatMap(({ player, playedAt }) => (player && newest - playedAt < PLAYING_MS ? player.id : []))
    .concat(earlier);
  const players = [...new Map(missers.map((player) => [player.id, player])).values()].filter(
    ({ id }) => missesOf(id) >= OWN_MISSES && playing.some((other) => goesFirst(other, id)),
  );
  return { players, until: newest + IDLE_MS };
}

export function sitsOut({ players, until }: Bench, playerId: string, now: number): boolean {
  return now < until && players.some(({ id }) => id === playerId);
}

/**
 * In a round with turns, until when a player has to let the others go first. Once they have
 * let a turn pass, the player is alone and need not wait again until someone else guesses.
 */
export function waitsUntil({ moves }: Pick<GroupGame, 'moves'>, playerId: string): number {
  const firstInARow = moves[moves.findLastIndex(({ player }) => player?.id !== playerId) + 1];
  return firstInARow ? firstInARow.playedAt + TURN_MS : 0;
}
