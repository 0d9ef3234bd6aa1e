import { type DailyGame, type Detail, pointsOf, type Result } from '../../core/dailies/index.ts';
import type { Slot } from '../schema/results.ts';
import type { Db, Tables } from '../tables.ts';

export type ClaimRow = Tables['claims'];
export type ResultRow = Tables['results'];

export type { Slot };

/** One puzzle in one server, which has a slot for each player. */
export type PuzzleKey = Omit<Slot, 'userId'>;

/** What has become of one player's result on a puzzle. */
export interface ResultChange {
  readonly userId: string;
  readonly before: ResultRow | undefined;
  readonly after: ResultRow | undefined;
}

export const SLOT_KEY = ['userId', 'game', 'day', 'guildId'] as const;

/** Keeps a transaction short, as SQLite makes every other player wait for it. */
export const SLOTS_AT_ONCE = 5;

/** What a change to the ledger has put out of date. */
export interface Outdated {
  /** Messages whose claims changed, or began or ceased to count. */
  readonly messageIds: Set<string>;
  /** Days on which a result changed. */
  readonly days: Set<number>;
  /** The earliest day that got its first result or lost its last, which alters the group's streak. */
  turnedDay?: number;
}

export function slotOf({ guildId, userId, game, day }: Slot): Slot {
  return { guildId, userId, game, day };
}

export function puzzleOf({ guildId, game, day }: PuzzleKey): PuzzleKey {
  return { guildId, game, day };
}

export function userIdsOf(rows: readonly { userId: string }[]): string[] {
  return rows.map(({ userId }) => userId);
}

export function claimsInSlot(db: Db, slot: Slot): Promise<ClaimRow[]> {
  return db
    .selectFrom('claims')
    .selectAll()
    .where((eb) => eb.and(slotOf(slot)))
    .execute();
}

export function resultInSlot(db: Db, slot: Slot): Promise<ResultRow | undefined> {
  return db
    .selectFrom('results')
    .selectAll()
    .where((eb) => eb.and(slotOf(slot)))
    .executeTakeFirst();
}

export function resultIn({ day, won, score, detail, bare }: ClaimRow, game: DailyGame): Result {
  const outcome = { game, won: won === 1, score };
  const points = pointsOf(outcome);
  return { ...outcome, day, points, detail: JSON.parse(detail) as Detail, bare: bare === 1 };
}
