import { ALL_TIME } from '../core/calendar.ts';
import type { Slot } from './ledger/slots.ts';
import { type Db, NO_SERVER } from './tables.ts';

/** The games of which a player has a day's result in a server, or has played one in the bot. */
export async function gamesPlayedOn(
  db: Db,
  { guildId, userId, day }: Omit<Slot, 'game'>,
): Promise<Set<string>> {
  const rows = await db
    .selectFrom('results')
    .select('game')
    .where((eb) => eb.and({ userId, day }))
    .where((eb) => eb('guildId', '=', guildId).or(eb.and({ guildId: NO_SERVER, source: 'played' })))
    .execute();
  return new Set(rows.map(({ game }) => game));
}

export async function countResultsOf(db: Db, guildId: string, game: string): Promise<number> {
  const { played } = await db
    .selectFrom('resultTotals')
    .select((eb) => eb.fn.sum<number | null>('played').as('played'))
    .where((eb) => eb.and({ guildId, firstDay: ALL_TIME.first, game }))
    .executeTakeFirstOrThrow();
  return played ?? 0;
}
