import { pressInPrivacy } from './choosing.ts';
import { dateOf, dayIn, periodsAround, weekOf } from './model/calendar.ts';
import { GAMES, isWin, pointsOf } from './model/games.ts';
import { mostPlayed, statisticsOf, tableOf } from './model/tables.ts';
import {
  buttonOf,
  dayShown,
  readCsv,
  readPersonalExport,
  readStatistics,
  readTable,
} from './reading.ts';

// Every table, statistic and export that can be asked for, as { about, expected, ask }.

export function questionsOf(stage) {
  const { players, servers } = stage.model;
  return [
    ...servers.flatMap((server) => [
      csvOf(stage, server),
      ...tablesOf(stage, server),
      ...standingsUnderRecaps(stage, server),
    ]),
    ...players.flatMap((player) => [
      personalExportOf(stage, player),
      ...statisticsFor(stage, player),
    ]),
  ];
}

const scoreOf = (result) => (isWin(result) ? result.score : '');

function csvOf({ managerOf }, server) {
  const rowOf = (result) =>
    `${dateOf(result.day)} ${result.game} ${result.player.name} ${scoreOf(result)} ${pointsOf(result)}`;
  return {
    about: `the export of ${server.name}`,
    expected: server.results().map(rowOf).sort(),
    ask: async () => readCsv((await managerOf(server).command('results export')).message),
  };
}

function tablesOf({ managerOf, model }, server) {
  const results = server.results();
  const periods = Object.entries(periodsAround(dayIn(model.now, server.zone)));
  return ['all', ...Object.keys(GAMES)].flatMap((game) =>
    periods.map(([period, days]) => ({
      about: `the table of ${game} for ${period} in ${server.name}`,
      expected: tableOf(results, game, days),
      ask: async () =>
        readTable(
          (await managerOf(server).command('wordle leaderboard', { game, period })).message,
        ),
    })),
  );
}

/** Under the recap of each Sunday, where it has to agree with the podium. */
function standingsUnderRecaps({ placeOf, world }, server) {
  const seat = world.discord.as(world.people.boss, placeOf(server).chat);
  const results = server.results();
  return seat.messages().flatMap((recap) => {
    const day = dayShown(recap, 'recap');
    if (!day || weekOf(day).last !== day) return [];
    const button = buttonOf(recap, (t) => t.leaderboard.standingsButton);
    return {
      about: `Standings under the recap of ${dateOf(day)} in ${server.name}`,
      expected: tableOf(results, mostPlayed(results, weekOf(day)), weekOf(day)),
      ask: async () => readTable((await seat.click(recap, button)).message),
    };
  });
}

/** In their DM, and in the server whose day that has. */
function statisticsFor({ model, placeOf, seatOf, userOf, world }, player) {
  const history = model.historyOf(player);
  const home = model.homeOf(player);
  const seats = [seatOf(player)];
  if (home && !home.departed.has(player)) {
    seats.push(world.discord.as(userOf(player), placeOf(home).office));
  }
  return Object.keys(GAMES).flatMap((game) => {
    const results = history.filter((result) => result.game === game);
    return seats.map((seat) => ({
      about: `the statistics of ${player.name} at ${game} in ${seat.channel.server?.name ?? 'the DM'}`,
      expected: results.length > 0 ? statisticsOf(results, model.todayOf(player)) : undefined,
      ask: async () => readStatistics((await seat.command('wordle stats', { game })).message),
    }));
  });
}

function personalExportOf({ model, seatOf }, player) {
  const isOwn = (claim) => claim.player === player;
  const holders = [{ name: 'own', ledger: model.unshared }, ...model.servers];
  const results = holders.flatMap(({ name, ledger }) =>
    ledger
      .results()
      .filter(isOwn)
      .map((each) => `${name} ${dateOf(each.day)} ${GAMES[each.game].name} ${scoreOf(each)}`),
  );
  const messages = holders.flatMap(({ ledger }) =>
    ledger.claims.filter(isOwn).flatMap(({ message }) => message ?? []),
  );
  return {
    about: `the personal export of ${player.name}`,
    expected: {
      results: results.sort(),
      games: player.games.length,
      hasReminder: player.reminder !== undefined,
      messages: new Set(messages).size,
    },
    ask: async () => readPersonalExport(await pressInPrivacy({ player, seatOf }, ['exportButton'])),
  };
}
