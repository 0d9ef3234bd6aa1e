import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { Db, Tables } from './tables.ts';

type Table = Tables['fileImports'];
export type FileImport = Selectable<Table>;
export type NewFileImport = Pick<Insertable<Table>, 'id' | 'guildId' | 'channelId' | 'language'>;
type Key = Pick<FileImport, 'id' | 'guildId'>;

/** SQLite uses a partial index only for a query that repeats its condition. */
const UNDER_WAY = sql<boolean>`state in ('storing', 'settling', 'undoing')`;

/** Says whether it was added: a server has one import under way at a time. */
export async function addFileImport(db: Db, job: NewFileImport): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('fileImports')
    .values({ ...job, state: 'storing' })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

export function findFileImport(db: Db, id: string): Promise<FileImport | undefined> {
  return db.selectFrom('fileImports').selectAll().where('id', '=', id).executeTakeFirst();
}

/** In every server, or in one. */
export function fileImportsUnderWay(db: Db, guildId?: string): Promise<Key[]> {
  return db
    .selectFrom('fileImports')
    .select(['id', 'guildId'])
    .where(UNDER_WAY)
    .where((eb) => eb.and({ guildId }))
    .execute();
}

/** Newest first. */
export function undoableImports(db: Db, guildId: string): Promise<FileImport[]> {
  return db
    .selectFrom('fileImports')
    .selectAll()
    .where('guildId', '=', guildId)
    .where('state', 'in', ['settling', 'done'])
    .orderBy((eb) => eb.fn('length', ['id']), 'desc')
    .orderBy('id', 'desc')
    .execute();
}

export function outdatedFileImports(db: Db): Promise<Key[]> {
  return db
    .selectFrom('fileImports')
    .select(['id', 'guildId'])
    .where('redrawAt', 'is not', null)
    .execute();
}

/** Also outdates its message. It does nothing if the state is no longer the one given. */
export async function advanceFileImport(
  db: Db,
  { id, state }: Pick<FileImport, 'id' | 'state'>,
  changes: Updateable<Table>,
  now: number,
): Promise<void> {
  await db
    .updateTable('fileImports')
    .set((eb) => ({
      ...changes,
      redrawAt: eb.fn.coalesce('redrawAt', eb.val(now)),
      version: eb('version', '+', 1),
    }))
    .where((eb) => eb.and({ id, state }))
    .execute();
}

export async function dropFileImport(db: Db, id: string): Promise<void> {
  await db.deleteFrom('fileImports').where('id', '=', id).execute();
}
