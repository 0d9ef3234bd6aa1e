import type { Selectable } from 'kysely';
import { BUILT_IN, type Catalogue, type DailyGame } from '../core/dailies/index.ts';
import { isRoundGame } from '../core/standings.ts';
import { loadCatalogue } from './catalogue.ts';
import { forgetSomeResults, messagesOfPlayer, serversWithClaimsOf } from './ledger/personal.ts';
import { historyClosedAt, noteErasure } from './ledger/readings.ts';
import type { Outdated, Slot } from './ledger/slots.ts';
import { readable, readableResult, readableTotal, withFirstScore } from './readable.ts';
import { barFromLiveRounds } from './round-bars.ts';
import { liveRaceIds } from './round-racers.ts';
import { keepSpentWords } from './spent-words.ts';
import { disownMessages, outdateShowing, outdateShowingRounds } from './standing-messages.ts';
import type { Db, Tables } from './tables.ts';
import { NO_SERVER } from './tables.ts';
import { forgetTitles } from './titles.ts';

const OWN_TABLES = [
  'games',
  'resultTotals',
  'members',
  'reminders',
  'withdrawnScores',
  'racers',
  'attemptTimes',
] as const;

type PersonalTable = {
  [Name in keyof Tables]: Tables[Name] extends { userId: unknown } ? Name : never;
}[keyof Tables];

/** Every row about one person, less the words that are still secret. */
export async function exportPerson(
  db: Db,
  userId: string,
  serverNames: ReadonlyMap<string, { readonly name: string }> = new Map(),
): Promise<Record<string, unknown>> {
  const rowsIn = async <Name extends PersonalTable>(table: Name) =>
    (await db
      .selectFrom(table as PersonalTable)
      .selectAll()
      .where('userId', '=', userId)
      .execute()) as Selectable<Tables[Name]>[];
  const rounds = await db
    .selectFrom('rounds')
    .selectAll()
    .where('starterId', '=', userId)
    .execute();
  const stopped = await db
    .selectFrom('rounds')
    .select(['id', 'kind', 'guildId', 'channelId', 'endedAt'])
    .where('stopperId', '=', userId)
    .execute();
  const racing = await liveRaceIds(db);
  const catalogues = new Map<string, Catalogue>();
  // A withdrawn score and a ruling name a game too, and can outlast every claim in their server.
  const traces = [...(await rowsIn('withdrawnScores')), ...(await rowsIn('rulings'))];
  const claimedIn = await serversWithClaimsOf(db, userId);
  for (const guildId of new Set([...claimedIn, ...traces.map((row) => row.guildId)])) {
    catalogues.set(guildId, await loadCatalogue(db, guildId));
  }
  const gamesIn = (guildId = NO_SERVER): Catalogue => catalogues.get(guildId) ?? BUILT_IN;
  const gameOf = ({ guildId, game }: Pick<Slot, 'guildId' | 'game'>): DailyGame =>
    gamesIn(guildId).get(game);
  const totals = await rowsIn('resultTotals');
  const parts: Record<string, object[]> = {
    names: (await rowsIn('members')).map(({ settledDeparted, ...row }) => row),
    results: (await rowsIn('results')).map(({ ranking, ...row }) =>
      withFirstScore(readableResult(row, gameOf(row)), gameOf(row)),
    ),
    claims: (await rowsIn('claims')).map((row) => readableResult(row, gameOf(row))),
    withdrawnScores: (await rowsIn('withdrawnScores')).map((row) =>
      withFirstScore(row, gameOf(row)),
    ),
    messages: await messagesOfPlayer(db, userId),
    cards: (await rowsIn('standingMessages')).map(
      ({ guildId, channelId, messageId, pasteId, colours }) => ({
        userId,
        guildId,
        channelId,
        messageId,
        pasteId,
        colours,
      }),
    ),
    totals: totals
      .filter(({ game }) => !isRoundGame(game))
      .map((row) => readableTotal(row, gameOf(row))),
    streaks: await rowsIn('streaks'),
    titles: await rowsIn('titles'),
    championRoles: (await rowsIn('roleHolders')).map(({ confirmed, ...row }) => row),
    moderation: await rowsIn('rulings'),
    games: (await rowsIn('games')).map(({ slot, ...row }) => ({
      ...row,
      answer: row.finished && !racing.includes(row.roundId ?? '') ? row.answer : null,
    })),
    roundsStopped: stopped,
    roundsStarted: rounds.map(({ barred, stopperId, ...row }) =>
      row.ending ? row : { ...row, word: null, state: null },
    ),
    spentWords: await rowsIn('spentWords'),
    moves: await rowsIn('moves'),
    racesJoined: await rowsIn('racers'),
    attemptTimes: await rowsIn('attemptTimes'),
    roundScores: totals
      .filter(({ game }) => isRoundGame(game))
      .map(({ firstDay, averaged, changes, ...row }) => ({ ...row, day: firstDay })),
    reminders: await rowsIn('reminders'),
  };
  const present = (row: object & { guildId?: string; game?: string }): object => ({
    ...readable(row),
    game: row.game && (gamesIn(row.guildId).game(row.game)?.name ?? row.game),
    server: serverNames.get(row.guildId ?? '')?.name,
  });
  return {
    userId,
    settings: (await rowsIn('players')).map(readable)[0] ?? null,
    ...readable({ historyClosedAt: await historyClosedAt(db, [userId]) }),
    ...Object.fromEntries(Object.entries(parts).map(([name, rows]) => [name, rows.map(present)])),
  };
}

/**
 * Moves stay, without a name, as others' games rest on them. An opt-out and moderators' rulings
 * stay too, to be honoured.
 */
export function deletePerson(db: Db, userId: string, now: number): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await barFromLiveRounds(tx, userId);
    // The results service has withdrawn their results. This catches one that came in since.
    for (const guildId of await serversWithClaimsOf(tx, userId)) {
      const outdated: Outdated = { messageIds: new Set(), days: new Set() };
      while (await forgetSomeResults(tx, { guildId, userId }, outdated));
      await outdateShowing(tx, guildId, outdated, now);
    }
    await keepSpentWords(tx, userId, now);
    await noteErasure(tx, userId, now);
    await disownMessages(tx, userId, now);
    await outdateShowingRounds(tx, { userId }, now);
    await forgetTitles(tx, userId);
    // Racers are stored under their lobby's round, and shown on each later one in its channel.
    const racedIn = tx
      .selectFrom('racers')
      .innerJoin('rounds as lobby', 'lobby.id', 'racers.raceId')
      .select('lobby.channelId')
      .where('racers.userId', '=', userId);
    await tx
      .updateTable('rounds')
      .set((eb) => ({ redrawAt: now, version: eb('version', '+', 1) }))
      .where('ending', 'is', null)
      .where('pending', '=', 0)
      .where((eb) =>
        eb.or([
          eb('starterId', '=', userId),
          eb('id', 'in', tx.selectFrom('moves').select('roundId').where('userId', '=', userId)),
          eb('kind', '=', 'race').and('channelId', 'in', racedIn),
        ]),
      )
      .execute();
    for (const table of OWN_TABLES) {
      await tx.deleteFrom(table).where('userId', '=', userId).execute();
    }
    await tx.updateTable('moves').set({ userId: null }).where('userId', '=', userId).execute();
    const withTheirWord = tx
      .selectFrom('rounds')
      .select('id')
      .where('starterId', '=', userId)
      .where('hosted', '=', 1)
      .where('ending', 'is not', null);
    await tx.deleteFrom('games').where('roundId', 'in', withTheirWord).execute();
    await tx.deleteFrom('rounds').where('id', 'in', withTheirWord).execute();
    await tx
      .updateTable('rounds')
      .set({ starterId: null })
      .where('starterId', '=', userId)
      .execute();
    await tx
      .updateTable('rounds')
      .set({ stopperId: null })
      .where('stopperId', '=', userId)
      .execute();
    const settings = await tx
      .deleteFrom('players')
      .where('userId', '=', userId)
      .returning('optedOut')
      .executeTakeFirst();
    if (settings?.optedOut) {
      await tx.insertInto('players').values({ userId, optedOut: 1 }).execute();
    }
  });
}
