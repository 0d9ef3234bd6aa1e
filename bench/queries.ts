import { periodAround, periodBefore } from '../src/core/calendar.ts';
import { BUILT_IN, guessingResult } from '../src/core/dailies/index.ts';
import { SORTS } from '../src/core/standings.ts';
import { loadStandings } from '../src/services/results/standings.ts';
import { claimRow, replaceClaims } from '../src/store/ledger/claims.ts';
import { gamesOfPlayer, loadHistory, resultsOfDay, sharedResults } from '../src/store/results.ts';
import { groupStreak, mostPlayedGames } from '../src/store/standings.ts';
import type { Db } from '../src/store/tables.ts';
import { judge, median, ms } from './support/figures.ts';
import {
  guildId,
  type LargeServer,
  PLAYERS,
  today,
  userIds,
  withLargeServer,
} from './support/large-server.ts';
import { timed } from './support/load.ts';

const SAMPLES = 7;
const LIMIT_MS = 100;

/** Past periods are complete on any day, and are compared with complete ones. */
function tables(db: Db): [string, (sample: number) => Promise<unknown>][] {
  const cases = [
    ...(['today', 'last-week', 'all'] as const).map(
      (period) => ['wordle', period, 'points'] as const,
    ),
    ...SORTS.map((sort) => ['wordle', 'last-month', sort] as const),
    ...(['all', 'hangman'] as const).flatMap((game) =>
      (['last-month', 'all'] as const).map((period) => [game, period, 'points'] as const),
    ),
    ['wordle', 'all', 'streak'] as const,
    ['wordle', 'last-year', 'points'] as const,
    ...(['month', 'last-year', 'all'] as const).map(
      (period) => ['wordle', period, 'fair'] as const,
    ),
  ];
  return cases.map(([game, period, sort]) => [
    `table: ${game}, ${period}, ${sort}`,
    async (sample) => {
      const [days, previous] = [periodAround(today, period), periodBefore(today, period)];
      const query = { guildId, zone: 'UTC', game, days, previous, sort, askerId: userIds[sample] };
      const { players } = await loadStandings(db, query, Date.now());
      if (players < PLAYERS) throw new Error(`The table has only ${players} players`);
    },
  ]);
}

function otherQueries(db: Db): [string, (sample: number) => Promise<unknown>][] {
  const owner = (sample: number) => ({ userId: userIds[sample], seenFrom: guildId });
  const result = guessingResult({ game: BUILT_IN.get('wordle'), day: today, guesses: 2 });
  return [
    ['most played games', () => mostPlayedGames(db, guildId)],
    ["a player's games", (sample) => gamesOfPlayer(db, owner(sample))],
    ["a player's history", (sample) => loadHistory(db, owner(sample), BUILT_IN.get('wordle'))],
    ['head to head', (sample) => sharedResults(db, guildId, [userIds[sample], userIds[99]], 'all')],
    ["a day's results", (sample) => resultsOfDay(db, guildId, today - sample)],
    ["the group's streak", () => groupStreak(db, guildId, today)],
    [
      'settling a claim',
      (sample) => {
        const messageId = `9${userIds[sample]}`;
        const claim = claimRow({ guildId, userId: userIds[sample], messageId }, 'played', result);
        const outdated = { messageIds: new Set<string>(), days: new Set<number>() };
        return db.transaction().execute((tx) => replaceClaims(tx, messageId, [claim], outdated));
      },
    ],
  ];
}

async function measure({ db, ratingMs }: LargeServer): Promise<void> {
  judge(
    'rating a month',
    ms(median(ratingMs)),
    `under ${LIMIT_MS} ms`,
    median(ratingMs) < LIMIT_MS,
  );
  for (const [label, run] of [...tables(db), ...otherQueries(db)]) {
    const delays: number[] = [];
    for (let sample = 0; sample < SAMPLES; sample++) delays.push(await timed(() => run(sample)));
    judge(label, ms(median(delays)), `under ${LIMIT_MS} ms`, median(delays) < LIMIT_MS);
  }
}

await withLargeServer(measure);
