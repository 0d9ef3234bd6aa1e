import type { Db, Tables } from '../tables.ts';
import { type PuzzleKey, type Slot, userIdsOf } from './slots.ts';

/** A voided result, or with `EVERY_PUZZLE` an excluded player. */
export type Ruling = Tables['rulings'];

export const EVERY_PUZZLE = { game: 'all', day: 0 } as const;

export async function isRuledOut(db: Db, slot: Slot): Promise<boolean> {
  return (await ruledOutAmong(db, slot, [slot.userId])).length > 0;
}

export async function ruledOutAmong(
  db: Db,
  { guildId, game, day }: PuzzleKey,
  userIds: readonly string[],
): Promise<string[]> {
  const rulings = await db
    .selectFrom('rulings')
    .select('userId')
    .where('guildId', '=', guildId)
    .where('userId', 'in', userIds)
    .where((eb) => eb.or([eb.and({ game, day }), eb.and(EVERY_PUZZLE)]))
    .execute();
  return userIdsOf(rulings);
}

export async function addRuling(db: Db, ruling: Ruling): Promise<void> {
  await db
    .insertInto('rulings')
    .values(ruling)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function liftRulings(db: Db, player: Pick<Slot, 'guildId' | 'userId'>): Promise<Ruling[]> {
  return db
    .deleteFrom('rulings')
    .where((eb) => eb.and(player))
    .returningAll()
    .execute();
}
