import { sql } from 'kysely';
import type { Round, RoundPlace } from './rounds.ts';
import type { Db } from './tables.ts';

// What is stored about a round's message, and the chat around it.

/** Marks a live round's board as out of date, and says whether the round was live. */
export async function outdateBoard(db: Db, id: string, now: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('rounds')
    .set((eb) => ({ version: eb('version', '+', 1), redrawAt: now }))
    .where('id', '=', id)
    .where('ending', 'is', null)
    .where('pending', '=', 0)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Has a server's live boards drawn again, in `boardLanguage`. */
export async function restyleBoards(
  db: Db,
  guildId: string,
  boardLanguage: Round['boardLanguage'],
  now: number,
): Promise<void> {
  const live = await db
    .updateTable('rounds')
    .set({ boardLanguage })
    .where('guildId', '=', guildId)
    .where('ending', 'is', null)
    .returning('id')
    .execute();
  for (const { id } of live) await outdateBoard(db, id, now);
}

export async function noteHeard(db: Db, id: string, heardId: string): Promise<void> {
  // It only moves on. Ids rise with time, and are compared as text once they are equally long.
  const isLater = sql<boolean>`heard_id is null or (length(heard_id), heard_id) < (${heardId.length}, ${heardId})`;
  await db
    .updateTable('rounds')
    .set({ heardId })
    .where('id', '=', id)
    .where((eb) => eb.parens(isLater))
    .execute();
}

/** Marks the finished rounds that a new one follows, and gives their ids. */
export async function supersedeRounds(
  db: Db,
  { kind, channelId }: RoundPlace,
  now: number,
): Promise<string[]> {
  const rows = await db
    .updateTable('rounds')
    .set((eb) => ({ superseded: 1, version: eb('version', '+', 1), redrawAt: now }))
    .where('channelId', '=', channelId)
    .where('kind', '=', kind)
    .where('ending', 'is not', null)
    .where('superseded', '=', 0)
    .returning('id')
    .execute();
  return rows.map(({ id }) => id);
}

export function outdatedBoards(db: Db): Promise<Pick<Round, 'id' | 'guildId'>[]> {
  return db
    .selectFrom('rounds')
    .select(['id', 'guildId'])
    .where('redrawAt', 'is not', null)
    .execute();
}
