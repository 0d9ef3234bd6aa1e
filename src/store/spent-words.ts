import { lastPastDay } from '../core/wordle/daily-clock.ts';
import type { DailyWord } from './daily-answers.ts';
import { IS_BEGUN } from './games.ts';
import type { Db } from './tables.ts';

// Deleting one's games must not give a second attempt at a word that still counts.

/** To be called before a player's games are deleted. Notes the daily words that they have begun. */
export async function keepSpentWords(db: Db, userId: string, now: number): Promise<void> {
  const begun = await db
    .selectFrom('games')
    .select(['userId', 'language', 'day'])
    .where('userId', '=', userId)
    .where('day', '>', lastPastDay(now))
    .where(IS_BEGUN)
    .$narrowType<{ day: number }>()
    .execute();
  if (begun.length === 0) return;
  await db
    .insertInto('spentWords')
    .values(begun)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function isSpent(db: Db, userId: string, word: DailyWord): Promise<boolean> {
  const row = await db
    .selectFrom('spentWords')
    .select('day')
    .where((eb) => eb.and({ userId, language: word.language, day: word.day }))
    .executeTakeFirst();
  return row !== undefined;
}

export async function pruneSpentWords(db: Db, now: number): Promise<void> {
  await db.deleteFrom('spentWords').where('day', '<=', lastPastDay(now)).execute();
}
