import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import type { WordLanguage } from '../core/languages/index.ts';
import { isOver, type Wordle } from '../core/wordle/rules.ts';
import type { DailyWord } from './daily-answers.ts';
import { type Db, flag, type Tables } from './tables.ts';

/** A game that one person plays in private: a day's word, practice, or an attempt at a round. */
export interface Game extends Wordle {
  readonly id: string;
  readonly userId: string;
  readonly language: WordLanguage;
  readonly day: number | null;
  readonly timeZone: string | null;
  readonly pastDay: number | null;
  readonly roundId: string | null;
  readonly guildId: string | null;
  readonly channelId: string | null;
  readonly list: string | null;
  readonly askedLength: number | null;
  readonly hint: string | null;
  readonly gaveUp: boolean;
  readonly version: number;
  readonly touchedAt: number;
}

export type DailyGame = Game & { readonly day: number; readonly timeZone: string };
type Extra = 'guildId' | 'channelId' | 'list' | 'askedLength' | 'hint';
export type NewGame = Omit<Game, 'guesses' | 'gaveUp' | 'version' | Extra> &
  Partial<Pick<Game, Extra>>;
type GameRow = Selectable<Tables['games']>;

/** Whether the player has guessed or given up, and has not only looked. */
export const IS_BEGUN = sql<boolean>`(guesses <> '' or gave_up = 1)`;

/** Creates the game, or touches and returns the attempt that the player already has at it. */
export async function openGame(db: Db, game: NewGame): Promise<Game> {
  const { channelId, guildId, hard, touchedAt } = game;
  const day = game.day ?? game.pastDay;
  const slot = day === null ? (game.roundId ?? game.id) : dailySlot(game.language, day);
  const row = await db
    .insertInto('games')
    .values({ ...game, slot, guesses: '', hard: flag(hard), finished: 0, version: 0 })
    .onConflict((conflict) =>
      conflict.columns(['userId', 'slot']).doUpdateSet({ touchedAt, guildId, channelId }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  return toGame(row);
}

/** Saves `game` unless it has changed since it was loaded, and says whether it did. */
export async function saveGame(db: Db, game: Game): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('games')
    .set({
      day: game.day,
      pastDay: game.pastDay,
      guesses: game.guesses.join(' '),
      hard: flag(game.hard),
      gaveUp: flag(game.gaveUp),
      finished: flag(isOver(game)),
      version: game.version + 1,
      touchedAt: game.touchedAt,
    })
    .where('id', '=', game.id)
    .where('version', '=', game.version)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Makes it the player's latest game, without changing it. */
export async function touchGame(db: Db, id: string, touchedAt: number): Promise<void> {
  await db.updateTable('games').set({ touchedAt }).where('id', '=', id).execute();
}

export async function findGame(db: Db, userId: string, id: string): Promise<Game | undefined> {
  const row = await gamesOf(db, userId).where('id', '=', id).executeTakeFirst();
  return row && toGame(row);
}

export async function findDailyGame(
  db: Db,
  userId: string,
  { language, day }: DailyWord,
): Promise<Game | undefined> {
  const [game] = await gamesOfDays(db, [userId], language, [day]);
  return game;
}

/** The games at those days' words, whether they were played on the day or later. */
export async function gamesOfDays(
  db: Db,
  userIds: readonly string[],
  language: WordLanguage,
  days: readonly number[],
): Promise<Game[]> {
  if (userIds.length === 0 || days.length === 0) return [];
  const slots = days.map((day) => dailySlot(language, day));
  const rows = await db
    .selectFrom('games')
    .selectAll()
    .where('userId', 'in', userIds)
    .where('slot', 'in', slots)
    .execute();
  return rows.map(toGame);
}

/** The daily game of the highest day up to `lastDay`, in one language or in any. */
export async function latestDailyGame(
  db: Db,
  userId: string,
  lastDay: number,
  language?: WordLanguage,
): Promise<DailyGame | undefined> {
  const row = await gamesOf(db, userId)
    .where('day', '<=', lastDay)
    .where((eb) => eb.and({ language }))
    .orderBy('day', 'desc')
    .orderBy('touchedAt', 'desc')
    .limit(1)
    .$narrowType<{ day: number; timeZone: string }>()
    .executeTakeFirst();
  return row && { ...toGame(row), day: row.day, timeZone: row.timeZone };
}

/** Latest first. */
export async function gamesTouchedSince(db: Db, userId: string, since: number): Promise<Game[]> {
  const rows = await gamesOf(db, userId)
    .where('touchedAt', '>=', since)
    .orderBy('touchedAt', 'desc')
    .execute();
  return rows.map(toGame);
}

/** The words that a player has had from a server's list, latest first. */
export async function answersFromList(
  db: Db,
  userId: string,
  source: { guildId: string; list: string },
): Promise<string[]> {
  const rows = await db
    .selectFrom('games')
    .select('answer')
    .where((eb) => eb.and({ userId, ...source }))
    .orderBy('touchedAt', 'desc')
    .execute();
  return rows.map(({ answer }) => answer);
}

/** Daily games are kept: they are what limits a player to one attempt. */
export async function pruneGames(db: Db, before: number): Promise<void> {
  await db.deleteFrom('games').where('day', 'is', null).where('touchedAt', '<', before).execute();
}

function gamesOf(db: Db, userId: string): SelectQueryBuilder<Tables, 'games', GameRow> {
  return db.selectFrom('games').selectAll().where('userId', '=', userId);
}

function dailySlot(language: WordLanguage, day: number): string {
  return `${language}:${day}`;
}

function toGame({ slot, finished, ...row }: GameRow): Game {
  return {
    ...row,
    guesses: row.guesses === '' ? [] : row.guesses.split(' '),
    hard: row.hard === 1,
    gaveUp: row.gaveUp === 1,
  };
}
