import type { Insertable, Selectable, Updateable } from 'kysely';
import type { Days } from '../core/calendar.ts';
import type { Db, Tables } from './tables.ts';

type Table = Tables['seasons'];

export interface Season extends Selectable<Table> {
  /** Its name, with its number in a series from the second on. */
  readonly title: string;
  readonly days: Days;
}

/** The season that is running, or else the last that ran. */
export async function latestSeason(db: Db, guildId: string): Promise<Season | undefined> {
  return (await seasonsOf(db, guildId))[0];
}

/** Newest first. */
export async function seasonsOf(db: Db, guildId: string): Promise<Season[]> {
  const rows = await db
    .selectFrom('seasons')
    .selectAll()
    .where('guildId', '=', guildId)
    .orderBy('number', 'desc')
    .execute();
  return rows.map((row) => ({
    ...row,
    title: row.edition > 1 ? `${row.name} #${row.edition}` : row.name,
    days: { first: row.firstDay, last: row.lastDay },
  }));
}

/** False if another season has taken its number. */
export async function addSeason(db: Db, season: Insertable<Table>): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('seasons')
    .values(season)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

/** False if it has closed meanwhile. */
export async function changeOpenSeason(
  db: Db,
  id: string,
  changes: Updateable<Table>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('seasons')
    .set(changes)
    .where((eb) => eb.and({ id, closed: 0 }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Also ends its series, which would only bring it back. False if it has closed meanwhile. */
export function deleteOpenSeason(db: Db, { id, guildId }: Season): Promise<boolean> {
  return db.transaction().execute(async (tx) => {
    const { numDeletedRows } = await tx
      .deleteFrom('seasons')
      .where((eb) => eb.and({ id, closed: 0 }))
      .executeTakeFirst();
    if (numDeletedRows === 0n) return false;
    await tx.updateTable('seasons').set({ repeats: null }).where('guildId', '=', guildId).execute();
    return true;
  });
}
