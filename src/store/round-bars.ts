import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { IS_BEGUN } from './games.ts';
import type { Round } from './rounds.ts';
import type { Db } from './tables.ts';

/** True of a round's host, and of a host or a challenge's taker who has deleted their data. */
export function knowsWord(round: Round, userId: string): boolean {
  const isHost = round.hosted === 1 && round.starter?.id === userId;
  return isHost || (round.barred !== '' && round.barred.includes(markOf(round.id, userId)));
}

/** Call before deleting a person's data, or they could then play a word that they already know. */
export async function barFromLiveRounds(db: Db, userId: string): Promise<void> {
  const taken = db
    .selectFrom('games')
    .select('roundId')
    .where('userId', '=', userId)
    .where(IS_BEGUN);
  const rounds = await db
    .selectFrom('rounds')
    .select('id')
    .where('ending', 'is', null)
    .where((eb) => eb.or([eb.and({ starterId: userId, hosted: 1 }), eb('id', 'in', taken)]))
    .execute();
  for (const { id } of rounds) {
    await db
      .updateTable('rounds')
      .set((eb) => ({
        barred: sql`barred || ${`${markOf(id, userId)} `}`,
        // The board names them, so it is drawn again. A round that is in line must not get one yet.
        version: eb('version', '+', 1),
        redrawAt: sql`case when pending = 0 then coalesce(redraw_at, started_at) end`,
      }))
      .where('id', '=', id)
      .execute();
  }
}

/** Short enough that hundreds of Discord accounts share each mark, so that it names nobody. */
function markOf(roundId: string, userId: string): string {
  return createHash('sha256').update(`${roundId}:${userId}`).digest('hex').slice(0, 5);
}
