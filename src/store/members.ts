import { type Expression, sql } from 'kysely';
import type { Person } from '../core/person.ts';
import type { Db, Flag } from './tables.ts';

/** `keepKnownNames` is for people in old messages, which carry no nickname and prove no presence. */
export async function rememberMember(
  db: Db,
  guildId: string,
  { id: userId, name, username, avatar }: Person,
  { keepKnownNames = false } = {},
): Promise<void> {
  await db
    .insertInto('members')
    .values({ guildId, userId, name, username, avatar })
    .onConflict((conflict) => {
      const known = conflict.columns(['guildId', 'userId']);
      return keepKnownNames
        ? known.doNothing()
        : known.doUpdateSet({ name, username, avatar, departed: 0 });
    })
    .execute();
}

/** By id, as they were last seen. */
export async function findMembers(
  db: Db,
  guildId: string,
  userIds: readonly string[],
): Promise<Map<string, Person>> {
  if (userIds.length === 0) return new Map();
  const people = await db
    .selectFrom('members')
    .select(['userId as id', 'name', 'username', 'avatar'])
    .where('guildId', '=', guildId)
    .where('userId', 'in', userIds)
    .execute();
  return new Map(people.map((person) => [person.id, person]));
}

/** Every present member, as they were last seen. */
export function knownMembers(db: Db, guildId: string): Promise<Person[]> {
  return db
    .selectFrom('members')
    .select(['userId as id', 'name', 'username', 'avatar'])
    .where((eb) => eb.and({ guildId, departed: 0 }))
    .execute();
}

/** The present members who go by a name, as they were last seen. */
export function membersNamed(db: Db, guildId: string, name: string): Promise<Person[]> {
  return db
    .selectFrom('members')
    .select(['userId as id', 'name', 'username', 'avatar'])
    .where((eb) => eb.and({ guildId, name, departed: 0 }))
    .execute();
}

/** Those who were looked up longest ago come first. */
export async function presentMembers(db: Db, guildId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('members')
    .select('userId')
    .where((eb) => eb.and({ guildId, departed: 0 }))
    .orderBy((eb) => eb.fn.coalesce('checkedAt', eb.lit(0)))
    .execute();
  return rows.map(({ userId }) => userId);
}

/** A subquery for the ids of those who have left a server. */
export function leaversOf(db: Db, guildId: string): Expression<string> {
  return db
    .selectFrom('members')
    .select('members.userId')
    .where('members.guildId', '=', guildId)
    .where(sql<boolean>`members.departed = 1`)
    .$asScalar();
}

/** Those who have left or come back, and whose crowns and messages have yet to follow. */
export function unsettledMembers(
  db: Db,
): Promise<{ guildId: string; userId: string; departed: Flag }[]> {
  return db
    .selectFrom('members')
    .select(['guildId', 'userId', 'departed'])
    .whereRef('departed', '<>', 'settledDeparted')
    .execute();
}

export async function settleMember(
  db: Db,
  member: { guildId: string; userId: string },
  settledDeparted: Flag,
): Promise<void> {
  await db
    .updateTable('members')
    .set({ settledDeparted })
    .where((eb) => eb.and(member))
    .execute();
}

/** Those who have left the server, and those whom a moderator has excluded. */
export async function hiddenPlayers(db: Db, guildId: string): Promise<Set<string>> {
  const rows = await db
    .selectFrom('members')
    .select('userId')
    .where((eb) => eb.and({ guildId, departed: 1 }))
    .union(
      db
        .selectFrom('rulings')
        .select('userId')
        .where((eb) => eb.and({ guildId, game: 'all' })),
    )
    .execute();
  return new Set(rows.map(({ userId }) => userId));
}

/** Unlike `rememberMember` it adds no row, so it cannot bring back someone who deleted their data. */
export async function refreshMember(
  db: Db,
  guildId: string,
  { id: userId, name, username, avatar }: Person,
): Promise<void> {
  await db
    .updateTable('members')
    .set({ name, username, avatar })
    .where((eb) => eb.and({ guildId, userId }))
    .where((eb) =>
      eb.or([
        eb('name', '!=', name),
        eb('username', '!=', username),
        eb(eb.fn.coalesce('avatar', eb.val('')), '!=', avatar ?? ''),
      ]),
    )
    .execute();
}

export async function setDeparted(
  db: Db,
  guildId: string,
  userId: string,
  departed: Flag,
): Promise<void> {
  await db
    .updateTable('members')
    .set({ departed })
    .where((eb) => eb.and({ guildId, userId }))
    .where('departed', '!=', departed)
    .execute();
}

/**
 * Gives present members who have not been looked up lately, and notes that now they are. A look-up
 * that lies in the future was timed by a wrong clock.
 */
export async function takeMembersToCheck(
  db: Db,
  guildId: string,
  {
    now,
    everyMs,
    limit,
    among,
  }: { now: number; everyMs: number; limit: number; among?: readonly string[] | undefined },
): Promise<string[]> {
  const due = db
    .selectFrom('members')
    .select('userId')
    .where((eb) => eb.and({ guildId, departed: 0 }))
    .where((eb) =>
      eb('checkedAt', 'is', null)
        .or('checkedAt', '<=', now - everyMs)
        .or('checkedAt', '>', now + everyMs),
    )
    .$if(among !== undefined, (query) => query.where('userId', 'in', among ?? []))
    .orderBy((eb) => eb.fn.coalesce('checkedAt', eb.lit(0)))
    .limit(limit);
  const rows = await db
    .updateTable('members')
    .set({ checkedAt: now })
    .where('guildId', '=', guildId)
    .where('userId', 'in', due)
    .returning('userId')
    .execute();
  return rows.map(({ userId }) => userId);
}
