import type { WordLanguage } from '../core/languages/index.ts';
import { forgetPlayed } from './hangman.ts';
import { changeServer } from './servers.ts';
import type { Db } from './tables.ts';

export const MAX_LISTS = 25;
export const MAX_ENTRIES = 10_000;

interface Entry {
  readonly written: string;
  readonly hint?: string | undefined;
}

interface ServerList {
  readonly guildId: string;
  readonly name: string;
}

export interface ListSummary {
  readonly name: string;
  readonly language: WordLanguage;
  readonly size: number;
}

export interface StoredList {
  readonly name: string;
  readonly language: WordLanguage;
  readonly entries: readonly Entry[];
}

export type SavedList =
  | ({ readonly ok: true } & ListSummary)
  | { readonly ok: false; readonly code: 'too-many-lists' | 'too-many-entries' };

export function wordListsOf(db: Db, guildId: string): Promise<ListSummary[]> {
  const query = db.selectFrom('wordLists').select(['name', 'language', 'size']);
  return query.where('guildId', '=', guildId).orderBy('nameKey').execute();
}

export async function findWordList(db: Db, list: ServerList): Promise<StoredList | undefined> {
  const row = await db
    .selectFrom('wordLists')
    .select(['name', 'language', 'entries'])
    .where((eb) => eb.and(keyOf(list)))
    .executeTakeFirst();
  return row && { ...row, entries: JSON.parse(row.entries) as Entry[] };
}

/** Creates or changes a list, unless that would pass a limit. A new list starts with no entries. */
export function changeWordList(
  db: Db,
  list: ServerList & { readonly language: WordLanguage },
  change: (entries: readonly Entry[]) => readonly Entry[],
): Promise<SavedList> {
  return db.transaction().execute(async (tx): Promise<SavedList> => {
    // Writing the server's row locks it, so that two managers' changes take turns.
    await changeServer(tx, list.guildId, {});
    const stored = await findWordList(tx, list);
    if (!stored && (await wordListsOf(tx, list.guildId)).length >= MAX_LISTS) {
      return { ok: false, code: 'too-many-lists' };
    }
    const entries = change(stored?.entries ?? []);
    if (entries.length > MAX_ENTRIES) return { ok: false, code: 'too-many-entries' };

    const name = stored?.name ?? list.name;
    const contents = {
      language: list.language,
      size: entries.length,
      entries: JSON.stringify(entries),
    };
    await tx
      .insertInto('wordLists')
      .values({ ...keyOf(list), name, ...contents })
      .onConflict((conflict) => conflict.columns(['guildId', 'nameKey']).doUpdateSet(contents))
      .execute();
    return { ok: true, name, language: list.language, size: entries.length };
  });
}

/** Gives the list that was removed, if there was one. */
export async function deleteWordList(db: Db, list: ServerList): Promise<StoredList | undefined> {
  const row = await db
    .deleteFrom('wordLists')
    .where((eb) => eb.and(keyOf(list)))
    .returning(['name', 'language', 'entries'])
    .executeTakeFirst();
  if (!row) return undefined;
  await forgetPlayed(db, { guildId: list.guildId, list: row.name });
  return { ...row, entries: JSON.parse(row.entries) as Entry[] };
}

function keyOf({ guildId, name }: ServerList): { guildId: string; nameKey: string } {
  return { guildId, nameKey: name.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase() };
}
