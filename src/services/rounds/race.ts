// The rules of a race. Its lobby and each of its words are a round of their own, one after another.

import { MINUTE } from '../../core/calendar.ts';
import type { Person } from '../../core/person.ts';
import { isOver } from '../../core/wordle/rules.ts';
import { rememberMember } from '../../store/members.ts';
import { attemptsAt, type RoundAttempt } from '../../store/round-attempts.ts';
import { outdateBoard } from '../../store/round-boards.ts';
import { addRacer, firstWordOf, racersOf } from '../../store/round-racers.ts';
import type { Round, RoundKind } from '../../store/rounds.ts';
import type { Db } from '../../store/tables.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import type { RoundServices } from './lifecycle.ts';
import type { Change, RoundSetup } from './mode.ts';
import { drawWordle, type WordChoice } from './wordle-words.ts';

export const RACE: RoundKind<RaceState> = 'race';

export const RACE_WORDS = { min: 1, usual: 5, max: 20 };
export const RACE_SECONDS = { min: 20, usual: 120, max: 600 };
const LOBBY_MS = 5 * MINUTE;
/** Time to get ready for the first word, and to read the scores before any other. */
export const PAUSE_MS = { first: 3000, next: 8000 };

export interface RaceSettings extends WordChoice {
  readonly words: number;
  readonly seconds: number;
}

export interface RaceWord {
  readonly written: string;
  readonly hint?: string | undefined;
  /** Whether it is from an own list, so that any letters are a guess. */
  readonly isOwn: boolean;
}

export interface PlayedWord extends RaceWord {
  readonly roundId: string;
  readonly word: string;
}

export interface RaceState {
  /** The id of the lobby's round. */
  readonly raceId: string;
  readonly settings: RaceSettings;
  /** Undefined in the lobby. As secret as the word itself. */
  readonly current?: RaceWord;
  readonly earlier: readonly PlayedWord[];
}

export type RaceRound = Round<RaceState>;

/** From 1. The lobby is 0. */
export function wordNumber({ state }: Pick<RaceRound, 'state'>): number {
  return state.current ? state.earlier.length + 1 : 0;
}

/** The race's words up to and including this round's. */
export function wordsOf({ id, word, state: { current, earlier } }: RaceRound): PlayedWord[] {
  return current ? [...earlier, { ...current, roundId: id, word }] : [];
}

export function raceWaitMs({ state }: RaceRound): number {
  return state.current ? state.settings.seconds * 1000 : LOBBY_MS;
}

/** A race ends with its last word, with a stop, or with a word or lobby that drew no players. */
export function endsRace(round: RaceRound): boolean {
  if (round.ending === null) return false;
  const isCutShort = round.ending === 'stopped' || round.ending === 'expired';
  return isCutShort || wordNumber(round) === round.state.settings.words;
}

/** A lobby of two or more starts by itself, so that it does not hang on a starter who has left. */
export async function atRaceDeadline(round: RaceRound, db: Db): Promise<Change<RaceState>> {
  const { guildId, id, state } = round;
  const isPlayed = state.current
    ? (await attemptsAt(db, guildId, id)).length > 0
    : (await racersOf(db, guildId, state.raceId)).length > 1;
  return { ending: isPlayed ? 'won' : 'expired' };
}

export async function nextWord(
  app: RoundServices & { lexicon: Lexicon },
  ended: RaceRound,
): Promise<RoundSetup<RaceState> | undefined> {
  if (endsRace(ended)) return undefined;
  const { settings } = ended.state;
  const asked = await drawWordle(app, ended, settings);
  // A list can be removed in mid-race. The built-in words then take over.
  const drawn =
    typeof asked === 'string' ? await drawWordle(app, ended, { language: ended.language }) : asked;
  if (typeof drawn === 'string') return undefined;
  const { word, language, written, hint, list } = drawn;
  const current = { written, hint, isOwn: list !== undefined };
  return {
    word,
    language,
    starter: ended.starter,
    state: { ...ended.state, current, earlier: wordsOf(ended) },
    delayMs: ended.state.current ? PAUSE_MS.next : PAUSE_MS.first,
  };
}

/** Gives the number of the person's first word, or nothing if no word is left for them. */
export async function joinRace(
  { boards, db, now }: RoundServices,
  live: RaceRound,
  person: Person,
): Promise<number | undefined> {
  const { raceId, settings } = live.state;
  const known = await firstWordOf(db, raceId, person.id);
  if (known !== undefined) return known;
  const firstWord = wordNumber(live) + (live.pending ? 0 : 1);
  if (firstWord > settings.words) return undefined;
  await db.transaction().execute(async (tx) => {
    await outdateBoard(tx, live.id, now());
    await rememberMember(tx, live.guildId, person);
    await addRacer(tx, raceId, person.id, firstWord);
  });
  if (!live.pending) boards.refresh(live);
  return firstWord;
}

/** `waiting` is for a racer in the lobby, in a pause, or at a word that began before they joined. */
export async function standingIn(
  db: Db,
  live: RaceRound,
  userId: string,
): Promise<'outside' | 'waiting' | 'playing'> {
  const firstWord = await firstWordOf(db, live.state.raceId, userId);
  if (firstWord === undefined) return 'outside';
  return live.pending || firstWord > wordNumber(live) ? 'waiting' : 'playing';
}

/**
 * The racers that a word is waiting for, although they have made no guess. One who sat the last word
 * out may still play, but holds nobody up.
 */
export async function yetToGuess(
  db: Db,
  round: RaceRound,
  attempts: readonly RoundAttempt[],
): Promise<Person[]> {
  const { guildId, state } = round;
  const former = state.earlier.at(-1);
  const before = former ? await attemptsAt(db, guildId, former.roundId) : [];
  const playedBefore = new Set(before.map(({ userId }) => userId));
  const playing = new Set(attempts.map(({ userId }) => userId));
  return (await racersOf(db, guildId, state.raceId))
    .filter(
      ({ player, firstWord }) => firstWord === wordNumber(round) || playedBefore.has(player.id),
    )
    .map(({ player }) => player)
    .filter(({ id }) => !playing.has(id));
}

export async function haveAllFinished(db: Db, round: RaceRound): Promise<boolean> {
  const attempts = await attemptsAt(db, round.guildId, round.id);
  if (attempts.some(({ game }) => !isOver(game))) return false;
  return (await yetToGuess(db, round, attempts)).length === 0;
}
