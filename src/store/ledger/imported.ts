import { sql } from 'kysely';
import { countingClaim } from '../../core/claims.ts';
import type { Db } from '../tables.ts';
import type { ClaimRow, PuzzleKey, Slot } from './slots.ts';

// Claims that a file brought. They are stored first, which is quick, and settled afterwards.

/** SQLite uses a partial index only for a query that repeats its condition. */
const IMPORTED = sql<boolean>`source = 'import'`;

/**
 * Stores claims of one player in one game, without settling them, and says how many. It leaves out
 * those that the latest import has made already, and all of a player who has opted out or deleted
 * their data.
 */
export async function addImportedClaims(tx: Db, claims: readonly ClaimRow[]): Promise<number> {
  const [first] = claims;
  if (!first || !(await isTrackedMember(tx, first))) return 0;
  const { guildId, userId, game } = first;
  const days = claims.map(({ day }) => day);
  const earlier = await tx
    .selectFrom('claims')
    .selectAll()
    .where((eb) => eb.and({ userId, game, guildId }))
    .where('day', 'in', days)
    .where(IMPORTED)
    .execute();
  const added = claims.filter(({ day, won, score }) => {
    const latest = countingClaim(earlier.filter((claim) => claim.day === day));
    return latest?.won !== won || latest.score !== score;
  });
  if (added.length > 0) await tx.insertInto('claims').values(added).execute();
  return added.length;
}

/** The slots that an import claims on the first day, from `day` on, for which it has any. */
export function nextImportedSlots(db: Db, importId: string, day: number): Promise<Slot[]> {
  const claims = db.selectFrom('claims').where('messageId', '=', importId).where(IMPORTED);
  return claims
    .select(['guildId', 'userId', 'game', 'day'])
    .where('day', '=', claims.select('day').where('day', '>=', day).orderBy('day').limit(1))
    .execute();
}

/** How many of an import's claims on one day count. */
export async function countingImports(
  db: Db,
  importId: string,
  { guildId, day }: Pick<Slot, 'guildId' | 'day'>,
): Promise<number> {
  const { count } = await db
    .selectFrom('results')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where((eb) => eb.and({ guildId, day, messageId: importId }))
    .executeTakeFirstOrThrow();
  return count;
}

export async function deleteImportedClaims(
  tx: Db,
  importId: string,
  puzzle: PuzzleKey,
  userIds: readonly string[],
): Promise<void> {
  await tx
    .deleteFrom('claims')
    .where((eb) => eb.and({ ...puzzle, messageId: importId }))
    .where('userId', 'in', userIds)
    .execute();
}

/** Deleting one's data deletes the row in `members`. */
async function isTrackedMember(db: Db, { guildId, userId }: Slot): Promise<boolean> {
  const member = await db
    .selectFrom('members')
    .leftJoin('players', 'players.userId', 'members.userId')
    .select('optedOut')
    .where('members.guildId', '=', guildId)
    .where('members.userId', '=', userId)
    .executeTakeFirst();
  return member !== undefined && !member.optedOut;
}
