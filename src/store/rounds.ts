import type { Expression, ExpressionBuilder, Selectable, SqlBool } from 'kysely';
import type { Person } from '../core/person.ts';
import { findMembers } from './members.ts';
import type { Db, Tables } from './tables.ts';

type RoundRow = Selectable<Tables['rounds']>;
/**
 * A kind's name, typed with the state that its rounds keep, as in
 * `const RACE: RoundKind<RaceState> = 'race'`. What is looked up by it has that state.
 */
export type RoundKind<State = unknown> = RoundRow['kind'] & { readonly stateType?: State };
export type Ending = NonNullable<RoundRow['ending']>;

export interface Move {
  /** Null once the player has deleted their data. */
  readonly player: Person | null;
  readonly guess: string;
  readonly playedAt: number;
}

/** A game with a public board in a channel. */
export interface Round<State = unknown>
  extends Readonly<Omit<RoundRow, 'slot' | 'starterId' | 'stopperId' | 'state'>> {
  readonly state: State;
  readonly starter: Person | null;
  readonly stopper?: Person | undefined;
  readonly moves: readonly Move[];
}

/** What is kept in memory of each live round. */
export type RoundPlace<State = unknown> = Pick<Round<State>, (typeof PLACE)[number]>;

const PLACE = [
  'id',
  'kind',
  'word',
  'language',
  'boardLanguage',
  'state',
  'guildId',
  'channelId',
  'messageId',
] as const;

/** Says whether it was added: an `exclusive` round is not while its kind is live in the channel. */
export async function insertRound(
  db: Db,
  round: Omit<Round, 'starter' | 'stopper' | 'moves'> & Pick<RoundRow, 'starterId'>,
  exclusive: boolean,
): Promise<boolean> {
  const slot = exclusive ? slotOf(round.kind, round.channelId) : null;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('rounds')
    .values({ ...round, slot, state: JSON.stringify(round.state) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

export function isOfKind<State>(round: Round, kind: RoundKind<State>): round is Round<State> {
  return round.kind === kind;
}

/** With a `kind`, it finds only a round of that kind. */
export async function findRound<State = unknown>(
  db: Db,
  id: string,
  kind?: RoundKind<State>,
): Promise<Round<State> | undefined> {
  const round = await loadRound<State>(db, 'id', id);
  return kind && round?.kind !== kind ? undefined : round;
}

export function findLiveRound<State>(
  db: Db,
  kind: RoundKind<State>,
  channelId: string,
): Promise<Round<State> | undefined> {
  return loadRound(db, 'slot', slotOf(kind, channelId));
}

/** The channel's newest round of a kind, ended or not. */
export async function findLatestRound<State>(
  db: Db,
  kind: RoundKind<State>,
  channelId: string,
): Promise<Round<State> | undefined> {
  const latest = await db
    .selectFrom('rounds')
    .select('id')
    .where('channelId', '=', channelId)
    .where('kind', '=', kind)
    .where((eb) => eb.not(isWaiting(eb)))
    .orderBy('startedAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  return latest && findRound(db, latest.id, kind);
}

/** The rounds that are in line for a channel, oldest first. */
export async function waitingRounds<State>(
  db: Db,
  kind: RoundKind<State>,
  channelId: string,
): Promise<Round<State>[]> {
  const rows = await db
    .selectFrom('rounds')
    .select('id')
    .where('channelId', '=', channelId)
    .where('kind', '=', kind)
    .where(isWaiting)
    .orderBy('startedAt')
    .orderBy('id')
    .execute();
  const rounds = await Promise.all(rows.map(({ id }) => findRound(db, id, kind)));
  return rounds.filter((round) => round !== undefined);
}

/** Says whether the round was still in line. */
export async function dropWaiting(db: Db, id: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('rounds')
    .where('id', '=', id)
    .where(isWaiting)
    .executeTakeFirst();
  return numDeletedRows > 0;
}

/** Gives a round that is in line its channel. It opens after `delayMs`. */
export async function callWaiting(
  db: Db,
  { id, kind, channelId }: RoundPlace,
  now: number,
  delayMs: number,
): Promise<void> {
  await db
    .updateTable('rounds')
    .set({
      slot: slotOf(kind, channelId),
      startedAt: now,
      deadline: now + delayMs,
      waitMs: delayMs,
    })
    .where('id', '=', id)
    .where(isWaiting)
    .execute();
}

/** Saves the step from `loaded` to `next` unless the round has changed, and says whether it did. */
export async function saveRound(db: Db, loaded: Round, next: Round, now: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('rounds')
    .set({
      version: loaded.version + 1,
      redrawAt: now,
      state: JSON.stringify(next.state),
      pending: next.pending,
    })
    .set(
      next.ending
        ? {
            ending: next.ending,
            endedAt: now,
            stopperId: next.stopper?.id ?? null,
            deadline: null,
            waitMs: null,
            slot: null,
            barred: '',
          }
        : { deadline: next.deadline, waitMs: next.waitMs },
    )
    .where('id', '=', loaded.id)
    .where('version', '=', loaded.version)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return false;

  const added = next.moves
    .map(({ player, ...move }, turn) => ({ ...move, turn, roundId: next.id, userId: player?.id }))
    .slice(loaded.moves.length);
  if (added.length > 0) await db.insertInto('moves').values(added).execute();
  return true;
}

export async function liveRounds(db: Db): Promise<(RoundPlace & Pick<RoundRow, 'pending'>)[]> {
  const rows = await db
    .selectFrom('rounds')
    .select([...PLACE, 'pending'])
    .where('ending', 'is', null)
    .execute();
  return rows.map((row) => ({ ...row, state: JSON.parse(row.state) }));
}

export async function countLiveRounds(db: Db, kind: RoundKind, channelId: string): Promise<number> {
  const { count } = await db
    .selectFrom('rounds')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('channelId', '=', channelId)
    .where('kind', '=', kind)
    .where('ending', 'is', null)
    .executeTakeFirstOrThrow();
  return count;
}

/** Newest first. */
export async function recentWords(db: Db, channelId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('rounds')
    .select('word')
    .where('channelId', '=', channelId)
    .orderBy('startedAt', 'desc')
    .limit(500)
    .execute();
  return rows.map(({ word }) => word);
}

export async function pruneRounds(db: Db, before: number): Promise<void> {
  await db
    .deleteFrom('rounds')
    .where('startedAt', '<', before)
    .where('ending', 'is not', null)
    .execute();
}

async function loadRound<State>(
  db: Db,
  key: 'id' | 'slot',
  value: string,
): Promise<Round<State> | undefined> {
  const row = await db
    .selectFrom('rounds')
    .leftJoin('members', (join) =>
      join
        .onRef('members.guildId', '=', 'rounds.guildId')
        .onRef('members.userId', '=', 'starterId'),
    )
    .selectAll('rounds')
    .select(['name', 'username', 'avatar'])
    .where(key, '=', value)
    .executeTakeFirst();
  if (!row) return undefined;

  const moves = await db
    .selectFrom('moves')
    .leftJoin('members', (join) =>
      join.on('members.guildId', '=', row.guildId).onRef('members.userId', '=', 'moves.userId'),
    )
    .select(['moves.userId', 'name', 'username', 'avatar', 'guess', 'playedAt'])
    .where('roundId', '=', row.id)
    .orderBy('turn')
    .execute();
  const { slot, starterId, stopperId, name, username, avatar, ...round } = row;
  return {
    ...round,
    state: JSON.parse(round.state),
    starter: toPerson({ userId: starterId, name, username, avatar }),
    ...(stopperId && { stopper: (await findMembers(db, row.guildId, [stopperId])).get(stopperId) }),
    moves: moves.map((move) => ({
      player: toPerson(move),
      guess: move.guess,
      playedAt: move.playedAt,
    })),
  };
}

/** Null for someone who has deleted their data. */
export function toPerson(
  row: Record<'userId' | 'name' | 'username' | 'avatar', string | null>,
): Person | null {
  const { userId, name, username, avatar } = row;
  return userId === null || name === null || username === null
    ? null
    : { id: userId, name, username, avatar };
}

function isWaiting(eb: ExpressionBuilder<Tables, 'rounds'>): Expression<SqlBool> {
  return eb('pending', '=', 1).and('deadline', 'is', null).and('ending', 'is', null);
}

function slotOf(kind: RoundKind, channelId: string): string {
  return `${kind}:${channelId}`;
}
