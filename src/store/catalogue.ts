import { type Insertable, type Selectable, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import {
  BUILT_IN,
  Catalogue,
  type DailyGame,
  type GameChanges,
  type GameDefinition,
} from '../core/dailies/index.ts';
import type { Db, Flag, Tables } from './tables.ts';

type Row = Selectable<Tables['serverGames']>;

/** By the rows that they were built from, as building one compiles its patterns. */
const built = new LRUCache<string, Catalogue, readonly Row[]>({
  max: 100,
  memoMethod: (_key, _stale, { context }) => catalogueOf(context),
});

export async function loadCatalogue(db: Db, guildId: string): Promise<Catalogue> {
  const rows = await db
    .selectFrom('serverGames')
    .selectAll()
    .where('guildId', '=', guildId)
    .orderBy('id')
    .execute();
  return rows.length === 0 ? BUILT_IN : built.memo(JSON.stringify(rows), { context: rows });
}

export async function gameOf(
  db: Db,
  { guildId, game }: { guildId: string; game: string },
): Promise<DailyGame> {
  return (await loadCatalogue(db, guildId)).get(game);
}

export async function serversWithOwnGames(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('serverGames').select('guildId').distinct().execute();
  return rows.map(({ guildId }) => guildId);
}

/** Columns that are left out stay as they were. */
export async function saveServerGame(
  db: Db,
  row: Insertable<Tables['serverGames']>,
): Promise<void> {
  await db
    .insertInto('serverGames')
    .values(row)
    .onConflict((conflict) => conflict.columns(['guildId', 'id']).doUpdateSet(row))
    .execute();
}

export function gamesBeingPurged(db: Db): Promise<{ guildId: string; id: string }[]> {
  return db
    .selectFrom('serverGames')
    .select(['guildId', 'id'])
    .where(sql<boolean>`purging = 1`)
    .execute();
}

function catalogueOf(rows: readonly Row[]): Catalogue {
  const changesOf = ({ name, off, forms }: Row): GameChanges => ({
    name: name ?? undefined,
    off: off === 1,
    forms: JSON.parse(forms),
  });
  const definitionsIn = (forgotten: Flag): GameDefinition[] =>
    rows.flatMap((row) =>
      row.definition && row.forgotten === forgotten ? JSON.parse(row.definition) : [],
    );
  return new Catalogue({
    taught: definitionsIn(0),
    forgotten: definitionsIn(1),
    changes: Object.fromEntries(rows.map((row) => [row.id, changesOf(row)])),
  });
}
