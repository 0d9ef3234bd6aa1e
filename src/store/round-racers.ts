import type { Person } from '../core/person.ts';
import type { Db } from './tables.ts';

export interface Racer {
  readonly player: Person;
  /** The number of the first word that they may play. */
  readonly firstWord: number;
}

/** Says whether they were added. Someone who is in already keeps their first word. */
export async function addRacer(
  db: Db,
  raceId: string,
  userId: string,
  firstWord: number,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('racers')
    .values({ raceId, userId, firstWord })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

export async function firstWordOf(
  db: Db,
  raceId: string,
  userId: string,
): Promise<number | undefined> {
  const row = await db
    .selectFrom('racers')
    .select('firstWord')
    .where((eb) => eb.and({ raceId, userId }))
    .executeTakeFirst();
  return row?.firstWord;
}

export async function racersOf(db: Db, guildId: string, raceId: string): Promise<Racer[]> {
  const rows = await db
    .selectFrom('racers')
    .innerJoin('members', (join) =>
      join.on('members.guildId', '=', guildId).onRef('members.userId', '=', 'racers.userId'),
    )
    .select(['racers.userId as id', 'name', 'username', 'avatar', 'firstWord'])
    .where('raceId', '=', raceId)
    .orderBy('racers.userId')
    .execute();
  return rows.map(({ firstWord, ...player }) => ({ player, firstWord }));
}

/** The rounds whose word is still raced for, and so is kept even from those who have finished. */
export async function liveRaceIds(db: Db): Promise<string[]> {
  const rows = await db
    .selectFrom('rounds')
    .select('id')
    .where('kind', '=', 'race')
    .where('ending', 'is', null)
    .execute();
  return rows.map(({ id }) => id);
}
