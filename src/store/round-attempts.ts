import type { Person } from '../core/person.ts';
import type { Attempt } from '../core/race/placings.ts';
import { IS_BEGUN } from './games.ts';
import type { Db } from './tables.ts';

interface AttemptKey {
  readonly roundId: string;
  readonly userId: string;
}

export interface RoundAttempt extends Attempt {
  readonly player: Person;
  readonly gameId: string;
}

/** Starts a player's own clock, once. Without this, their time counts from the round's opening. */
export async function beginAttempt(db: Db, key: AttemptKey, beganMs: number): Promise<void> {
  await db
    .insertInto('attemptTimes')
    .values({ ...key, beganMs })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function endAttempt(db: Db, key: AttemptKey, endedMs: number): Promise<void> {
  await db
    .insertInto('attemptTimes')
    .values({ ...key, beganMs: 0, endedMs })
    .onConflict((conflict) => conflict.columns(['roundId', 'userId']).doUpdateSet({ endedMs }))
    .execute();
}

/** Everyone who has made a guess at a round's word or given it up. */
export async function attemptsAt(
  db: Db,
  guildId: string,
  roundId: string,
): Promise<RoundAttempt[]> {
  const rows = await db
    .selectFrom('games')
    .innerJoin('members', (join) =>
      join.on('members.guildId', '=', guildId).onRef('members.userId', '=', 'games.userId'),
    )
    .leftJoin('attemptTimes as times', (join) =>
      join.onRef('times.roundId', '=', 'games.roundId').onRef('times.userId', '=', 'games.userId'),
    )
    .select(['games.id', 'games.userId', 'answer', 'guesses', 'hard', 'gaveUp'])
    .select(['name', 'username', 'avatar', 'beganMs', 'endedMs'])
    .where('games.roundId', '=', roundId)
    .where(IS_BEGUN)
    .orderBy('games.userId')
    .execute();
  return rows.map(({ id, userId, name, username, avatar, beganMs, endedMs, ...game }) => ({
    userId,
    gameId: id,
    player: { id: userId, name, username, avatar },
    tookMs: endedMs === null ? null : Math.max(0, endedMs - (beganMs ?? 0)),
    game: {
      answer: game.answer,
      guesses: game.guesses === '' ? [] : game.guesses.split(' '),
      hard: game.hard === 1,
      gaveUp: game.gaveUp === 1,
    },
  }));
}
