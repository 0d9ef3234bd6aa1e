import type { Expression, SelectQueryBuilder } from 'kysely';
import { ALL_TIME, type Days } from '../core/calendar.ts';
import { compareIds, countingClaim, type Source } from '../core/claims.ts';
import type { DailyGame, Result } from '../core/dailies/index.ts';
import type { Person } from '../core/person.ts';
import { gameOf, loadCatalogue } from './catalogue.ts';
import { claimsOfMessage } from './ledger/claims.ts';
import { type ResultRow, resultIn, resultInSlot, type Slot } from './ledger/slots.ts';
import { findMembers } from './members.ts';
import type { Db, Tables } from './tables.ts';

// Reads single results. They are written only through services/results.

export interface CountingResult extends Result {
  readonly source: Source;
  /** Whether its score is another than the one with which it first counted. */
  readonly changed: boolean;
  /** Whether it is its puzzle's best in its server. */
  readonly crown: boolean;
}

export interface PlayerResult extends CountingResult {
  readonly player: Person;
}

export interface ClaimedResult extends Result {
  readonly player: Person;
  readonly counts: boolean;
  readonly changed: boolean;
}

/** Whose results to read: `seenFrom` a server where they play, their own games and its pastes. */
export interface ResultsOwner {
  readonly userId: string;
  readonly seenFrom?: string | undefined;
  readonly days?: Days | undefined;
}

/** Oldest first and one a day, although a player may have shared it in several servers. */
export async function loadHistory(
  db: Db,
  owner: ResultsOwner,
  game: DailyGame,
): Promise<CountingResult[]> {
  const rows = await visibleResults(db, owner)
    .selectAll()
    .where('game', '=', game.id)
    .orderBy('day')
    .orderBy('crown')
    .execute();
  const byDay = new Map<number, ResultRow>();
  for (const row of rows) {
    const other = byDay.get(row.day);
    byDay.set(row.day, (other && countingClaim([other, row])) ?? row);
  }
  return [...byDay.values()].map((row) => toCountingResult(row, game));
}

/** Most played first. */
export async function gamesOfPlayer(db: Db, owner: ResultsOwner): Promise<string[]> {
  const rows = await visibleResults(db, owner)
    .select('game')
    .groupBy('game')
    .orderBy((eb) => eb.fn.count('day').distinct(), 'desc')
    .orderBy('game')
    .execute();
  return rows.map(({ game }) => game);
}

export async function findResult(db: Db, slot: Slot): Promise<CountingResult | undefined> {
  const row = await resultInSlot(db, slot);
  return row && toCountingResult(row, await gameOf(db, slot));
}

/** A player's last results of one game in one server, newest first. */
export async function latestResults(
  db: Db,
  { guildId, userId, game }: Omit<Slot, 'day'>,
  limit: number,
): Promise<CountingResult[]> {
  const rows = await db
    .selectFrom('results')
    .selectAll()
    .where((eb) => eb.and({ guildId, userId, game }))
    .orderBy('day', 'desc')
    .limit(limit)
    .execute();
  const played = await gameOf(db, { guildId, game });
  return rows.map((row) => toCountingResult(row, played));
}

/** The first day, from `day` on, for which the server has a result. */
export async function nextDayWithResults(
  db: Db,
  guildId: string,
  day: number,
): Promise<number | undefined> {
  const row = await db
    .selectFrom('results')
    .select('day')
    .where('guildId', '=', guildId)
    .where('day', '>=', day)
    .orderBy('day')
    .limit(1)
    .executeTakeFirst();
  return row?.day;
}

/** Of the server's present members, game by game, and best first within a game. */
export async function resultsOfDay(db: Db, guildId: string, day: number): Promise<PlayerResult[]> {
  const rows = await db
    .selectFrom('results')
    .innerJoin('members', (join) =>
      join
        .onRef('members.guildId', '=', 'results.guildId')
        .onRef('members.userId', '=', 'results.userId'),
    )
    .selectAll('results')
    .select(['name', 'username', 'avatar'])
    .where('results.guildId', '=', guildId)
    .where('day', '=', day)
    .where('departed', '=', 0)
    .execute();
  rows.sort(
    (a, b) =>
      a.game.localeCompare(b.game) || a.ranking - b.ranking || compareIds(a.messageId, b.messageId),
  );
  // The stored crown follows a departure only a moment later.
  const best = new Map(rows.toReversed().map(({ game, ranking }) => [game, ranking]));
  const games = await loadCatalogue(db, guildId);
  return rows.map((row) => ({
    ...toCountingResult(row, games.get(row.game)),
    crown: row.won === 1 && row.ranking === best.get(row.game),
    player: { id: row.userId, name: row.name, username: row.username, avatar: row.avatar },
  }));
}

/** The puzzles for which two present members both have a result in the server, oldest first. */
export async function sharedResults(
  db: Db,
  guildId: string,
  [firstId, secondId]: readonly [string, string],
  game: DailyGame | 'all',
): Promise<[CountingResult, CountingResult][]> {
  const rowsOf = (userId: string): Promise<ResultRow[]> =>
    db
      .selectFrom('results')
      .selectAll()
      .where((eb) => eb.exists(presentMember(db, guildId, userId)))
      .where((eb) => eb.and({ userId, guildId, game: game === 'all' ? undefined : game.id }))
      .execute();
  const games = await loadCatalogue(db, guildId);
  const keyOf = (row: ResultRow): string => `${row.game} ${row.day}`;
  const others = new Map((await rowsOf(secondId)).map((row) => [keyOf(row), row]));
  return (await rowsOf(firstId))
    .sort((a, b) => a.day - b.day || a.game.localeCompare(b.game))
    .flatMap((row): [CountingResult, CountingResult][] => {
      const other = others.get(keyOf(row));
      const played = games.get(row.game);
      return other ? [[toCountingResult(row, played), toCountingResult(other, played)]] : [];
    });
}

/** Everything that a message in a server claims, whether it counts or not. */
export async function resultsOfMessage(db: Db, messageId: string): Promise<ClaimedResult[]> {
  const claims = await claimsOfMessage(db, messageId);
  const guildId = claims[0]?.guildId;
  if (guildId === undefined) return [];
  const catalogue = await loadCatalogue(db, guildId);
  const players = await findMembers(
    db,
    guildId,
    claims.map(({ userId }) => userId),
  );
  const results: ClaimedResult[] = [];
  for (const claim of claims) {
    const player = players.get(claim.userId);
    const counting = await resultInSlot(db, claim);
    const counts = counting?.messageId === messageId;
    const changed = counts && counting.changed === 1;
    const result = resultIn(claim, catalogue.get(claim.game));
    if (player) results.push({ ...result, player, counts, changed });
  }
  return results.sort((a, b) => a.day - b.day || a.game.id.localeCompare(b.game.id));
}

function toCountingResult(row: ResultRow, game: DailyGame): CountingResult {
  const { source, changed, crown, points } = row;
  return { ...resultIn(row, game), points, source, changed: changed === 1, crown: crown === 1 };
}

function presentMember(db: Db, guildId: string, userId: string): Expression<unknown> {
  return db
    .selectFrom('members')
    .select('userId')
    .where((eb) => eb.and({ guildId, userId, departed: 0 }));
}

function visibleResults(
  db: Db,
  { userId, seenFrom, days = ALL_TIME }: ResultsOwner,
): SelectQueryBuilder<Tables, 'results', object> {
  const all = db
    .selectFrom('results')
    .where('userId', '=', userId)
    .where((eb) => eb.between('day', days.first, days.last));
  if (seenFrom === undefined) return all;
  return all
    .where((eb) => eb.exists(presentMember(db, seenFrom, userId)))
    .where((eb) => eb('guildId', '=', seenFrom).or('source', '=', 'played'))
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('rulings')
            .select('rulings.day')
            .where('rulings.guildId', '=', seenFrom)
            .where('rulings.userId', '=', userId)
            .where((ruling) =>
              ruling('rulings.game', '=', 'all').or(
                ruling('rulings.game', '=', ruling.ref('results.game')).and(
                  'rulings.day',
                  '=',
                  ruling.ref('results.day'),
                ),
              ),
            ),
        ),
      ),
    );
}
