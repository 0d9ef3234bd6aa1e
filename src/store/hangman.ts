import { type NotNull, type SelectQueryBuilder, sql } from 'kysely';
import { type Round, toPerson } from './rounds.ts';
import type { Server } from './servers.ts';
import type { Db, Tables } from './tables.ts';

interface ListKey {
  readonly guildId: string;
  /** The list's name as it is stored. */
  readonly list: string;
}

export type PlayedRound<State> = Pick<Round<State>, 'language' | 'state' | 'ending' | 'moves'>;

/** More than a channel plays in the few minutes that someone counts as playing. */
const RECENT_ROUNDS = 20;

export async function playedEntries(db: Db, key: ListKey): Promise<Set<string>> {
  const query = db.selectFrom('playedEntries').select('written');
  const rows = await query.where((eb) => eb.and({ ...key })).execute();
  return new Set(rows.map(({ written }) => written));
}

export async function notePlayed(db: Db, key: ListKey, written: string): Promise<void> {
  await db
    .insertInto('playedEntries')
    .values({ ...key, written })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function forgetPlayed(db: Db, key: ListKey): Promise<void> {
  await db
    .deleteFrom('playedEntries')
    .where((eb) => eb.and({ ...key }))
    .execute();
}

/** Some rounds with their moves, in one query. */
export async function playedRounds<State>(
  db: Db,
  ids: readonly string[],
): Promise<PlayedRound<State>[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('rounds')
    .leftJoin('moves', 'moves.roundId', 'rounds.id')
    .leftJoin('members', (join) =>
      join
        .onRef('members.guildId', '=', 'rounds.guildId')
        .onRef('members.userId', '=', 'moves.userId'),
    )
    .select(['rounds.id', 'language', 'state', 'guess', 'playedAt'])
    .select(['members.userId', 'name', 'username', 'avatar', 'ending'])
    .where('rounds.id', 'in', ids)
    .orderBy('turn')
    .execute();
  return ids.flatMap((id) => {
    const own = rows.filter((row) => row.id === id);
    if (!own[0]) return [];
    const { language, state, ending } = own[0];
    const moves = own.flatMap(({ guess, playedAt, ...row }) =>
      guess === null || playedAt === null ? [] : { guess, playedAt, player: toPerson(row) },
    );
    return { language, state: JSON.parse(state) as State, ending, moves };
  });
}

/** The ids of those who have guessed at the channel's other words since a moment. */
export async function guessersOfOtherWords(
  db: Db,
  { id, channelId }: Pick<Round, 'id' | 'channelId'>,
  since: number,
): Promise<string[]> {
  const others = newestFirst(db, channelId).select('id').where('id', '!=', id).limit(RECENT_ROUNDS);
  const rows = await db
    .selectFrom('moves')
    .select('userId')
    .distinct()
    .where('roundId', 'in', others)
    .where('playedAt', '>', since)
    .execute();
  return rows.flatMap(({ userId }) => userId ?? []);
}

/** Of the channel's newest round that is marked `setsChannel`. */
export async function stateThatSetChannel<State>(
  db: Db,
  channelId: string,
): Promise<State | undefined> {
  const row = await newestFirst(db, channelId)
    .select('state')
    // SQLite and PostgreSQL share no JSON syntax. A hint cannot match, as its quotes are escaped.
    .where('state', 'like', '%"setsChannel":true%')
    .limit(1)
    .executeTakeFirst();
  return row && (JSON.parse(row.state) as State);
}

/** The servers whose game channel has no hangman round. */
export function emptyGameChannels(db: Db): Promise<(Server & { hangmanChannelId: string })[]> {
  const live = liveHangman(db).where(sql.ref('channelId'), '=', sql.ref('hangmanChannelId'));
  return db
    .selectFrom('servers')
    .selectAll()
    .where('hangmanChannelId', 'is not', null)
    .where('removedAt', 'is', null)
    .where((eb) => eb.not(eb.exists(live.select('id'))))
    .$narrowType<{ hangmanChannelId: NotNull }>()
    .execute();
}

/** Rounds without a deadline whose channel has others in line, or is no longer a game channel. */
export function roundsInTheWay(db: Db): Promise<{ id: string; guildId: string }[]> {
  const gameChannels = db
    .selectFrom('servers')
    .select('hangmanChannelId')
    .where('hangmanChannelId', 'is not', null);
  const withLine = unfinished(db).select('channelId').where('slot', 'is', null);
  return liveHangman(db)
    .select(['id', 'guildId'])
    .where('deadline', 'is', null)
    .where((eb) => eb('channelId', 'not in', gameChannels).or('channelId', 'in', withLine))
    .execute();
}

type Rounds = SelectQueryBuilder<Tables, 'rounds', object>;

function unfinished(db: Db): Rounds {
  return db.selectFrom('rounds').where('ending', 'is', null).where('kind', '=', 'hangman');
}

/** Those that hold their channel, unlike the ones in line. */
function liveHangman(db: Db): Rounds {
  return unfinished(db).where('slot', 'is not', null);
}

function newestFirst(db: Db, channelId: string): Rounds {
  return db
    .selectFrom('rounds')
    .where('channelId', '=', channelId)
    .where('kind', '=', 'hangman')
    .orderBy('startedAt', 'desc');
}
