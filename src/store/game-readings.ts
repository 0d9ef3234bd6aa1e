import type { Selectable } from 'kysely';
import type { Db, Tables } from './tables.ts';

export type GameReading = Selectable<Tables['gameReadings']>;

/** A reading that is under way starts over, and keeps the further of the two reaches. */
export async function oweGameReading(
  db: Db,
  reading: Omit<GameReading, 'beforeId' | 'pages'>,
): Promise<void> {
  await db
    .insertInto('gameReadings')
    .values(reading)
    .onConflict((conflict) =>
      conflict
        .columns(['guildId', 'game', 'channelId'])
        .doUpdateSet({ requestId: reading.requestId, beforeId: null, pages: 0 }),
    )
    .execute();
}

export async function serversWithGameReadings(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('gameReadings').select('guildId').distinct().execute();
  return rows.map(({ guildId }) => guildId);
}

/** The one that has got least far, so that every game's newest pastes are counted first. */
export function nextGameReading(db: Db, guildId: string): Promise<GameReading | undefined> {
  return db
    .selectFrom('gameReadings')
    .selectAll()
    .where('guildId', '=', guildId)
    .orderBy('pages')
    .limit(1)
    .executeTakeFirst();
}

/** Notes one more page, or with null the end. It leaves a reading that has started over alone. */
export async function advanceGameReading(
  db: Db,
  { guildId, game, channelId, requestId, pages }: GameReading,
  beforeId: string | null,
): Promise<void> {
  const key = { guildId, game, channelId, requestId };
  await (beforeId === null
    ? db.deleteFrom('gameReadings').where((eb) => eb.and(key))
    : db
        .updateTable('gameReadings')
        .set({ beforeId, pages: pages + 1 })
        .where((eb) => eb.and(key))
  ).execute();
}

export async function dropGameReadings(db: Db, guildId: string, game: string): Promise<void> {
  await db
    .deleteFrom('gameReadings')
    .where((eb) => eb.and({ guildId, game }))
    .execute();
}
