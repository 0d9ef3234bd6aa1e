// Each player's place and points. These need only a database, so they work inside `onEnd` too.

import { MINUTE } from '../../core/calendar.ts';
import type { Person } from '../../core/person.ts';
import { type Placing, placeAttempts, placeTotals } from '../../core/race/placings.ts';
import { tableScores } from '../../core/race/table-scores.ts';
import { attemptsAt, type RoundAttempt } from '../../store/round-attempts.ts';
import { addRoundScores } from '../../store/round-scores.ts';
import type { Round } from '../../store/rounds.ts';
import type { Db } from '../../store/tables.ts';
import { type PlayedWord, type RaceRound, wordsOf } from './race.ts';

/** A challenge is open for a day, but only a player's first minutes earn points for speed. */
const CHALLENGE_LIMIT_MS = 5 * MINUTE;

export type PlacedAttempt = RoundAttempt & Placing;

export interface RacePlacings {
  readonly words: readonly (PlayedWord & { readonly placings: readonly PlacedAttempt[] })[];
  readonly totals: readonly (Placing & { readonly player: Person })[];
}

export async function challengePlacings(db: Db, { guildId, id }: Round): Promise<PlacedAttempt[]> {
  return placeAttempts(await attemptsAt(db, guildId, id), CHALLENGE_LIMIT_MS);
}

/** Of one of a race's words, by default this round's. */
export async function wordPlacings(
  db: Db,
  { guildId, id, state }: RaceRound,
  roundId = id,
): Promise<PlacedAttempt[]> {
  return placeAttempts(await attemptsAt(db, guildId, roundId), state.settings.seconds * 1000);
}

/** Each word of a race counts on the leaderboard by itself, so a long race is worth more. */
export async function scoreRaceWord(db: Db, round: RaceRound, endedAt: number): Promise<void> {
  const scores = tableScores(await wordPlacings(db, round), round.ending === 'stopped');
  await addRoundScores(db, { guildId: round.guildId, game: 'race', endedAt }, scores);
}

export async function scoreChallenge(db: Db, round: Round, endedAt: number): Promise<void> {
  const scores = tableScores(await challengePlacings(db, round), round.ending === 'stopped');
  await addRoundScores(db, { guildId: round.guildId, game: 'challenge', endedAt }, scores);
}

/** Of the race up to and including this round's word. */
export async function racePlacings(db: Db, round: RaceRound): Promise<RacePlacings> {
  const words = [];
  for (const word of wordsOf(round)) {
    words.push({ ...word, placings: await wordPlacings(db, round, word.roundId) });
  }
  const totals = placeTotals(words.flatMap(({ placings }) => placings)).flatMap(
    ({ place, points, attempts: [first] }) =>
      first ? { place, points, player: first.player } : [],
  );
  return { words, totals };
}
