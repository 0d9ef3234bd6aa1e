import { isoDate } from '../../src/core/calendar.ts';
import { NO_SERVER } from '../../src/store/tables.ts';
import { DAILY_GAME, moveKey, SETTINGS } from './ledger.ts';
import { gatherOwed } from './owed.ts';
import { readBoard, readRecap, readShrunkBoard } from './reading.ts';

/** The tables in which the neighbours have rows, which are left out. */
const OF_SERVERS = ['rounds', 'results', 'resultTotals'];

/** What the database holds and what the channels show, as plain data for the invariants. */
export async function gatherEvidence(run) {
  const { db, discord, clock, ledger, faults, servers, neighbours, recapDelays, raceClocks } = run;
  const guildIds = [NO_SERVER, ...servers.map(({ server }) => server.id)];
  const all = (table) =>
    db
      .selectFrom(table)
      .selectAll()
      .$if(OF_SERVERS.includes(table), (query) => query.where('guildId', 'in', guildIds))
      .execute();
  const nameOf = (userId) => ledger.names.get(userId);
  const rounds = await all('rounds');
  const moves = await db.selectFrom('moves').selectAll().orderBy('turn').execute();
  const [scores, games, results, players] = await Promise.all(
    ['resultTotals', 'games', 'results', 'players'].map(all),
  );
  const channels = new Map(
    servers
      .flatMap(({ server, rooms }) => [...server.channels, rooms.together])
      .map((channel) => [channel.id, channel]),
  );
  const boards = [...channels.values()].flatMap((channel) =>
    discord.messages(channel).flatMap((message) => readBoard(message) ?? []),
  );
  const played = rounds.map((round) => ({
    ...round,
    channel: channels.get(round.channelId),
    wasRobbed: faults.robbed.has(round.id),
    state: JSON.parse(round.state),
    match: JSON.parse(round.state).match,
    attempts: games
      .filter(({ roundId }) => roundId === round.id)
      .map(({ userId, guesses, finished }) => ({
        player: nameOf(userId),
        guesses: wordsIn(guesses),
        finished,
        isSolved: guesses.endsWith(round.word),
      })),
    boards: [
      ...boards,
      readShrunkBoard(
        discord.latest({ id: round.messageId, channelId: round.channelId }),
        round.id,
      ),
    ].filter((board) => board?.roundId === round.id),
    moves: moves
      .filter(({ roundId }) => roundId === round.id)
      .map(({ userId, guess }) => ({ guess, player: nameOf(userId) })),
  }));

  const daily = games.filter(({ day }) => day !== null);
  const { left } = await db
    .selectFrom('results')
    .select((eb) => eb.fn.countAll().as('left'))
    .where('guildId', '=', neighbours.departedId)
    .executeTakeFirst();

  return {
    ...(await gatherOwed(run, results)),
    now: clock.now(),
    raceClocks,
    boardsSeen: ledger.boards,
    gameChannels: servers.map(({ rooms }) => rooms.game.id),
    resultsOfDeparted: Number(left),
    attempts: ledger.attempts,
    shown: [...ledger.shown],
    rounds: played,
    hangmanTotals: scores.filter(({ game, firstDay }) => game === 'hangman' && firstDay === 0),
    saved: [
      ...played.flatMap(({ channelId, starterId, state, moves, attempts }) => [
        ...(starterId && !state.match?.earlier.length && !state.current
          ? [moveKey(channelId, nameOf(starterId), 'start')]
          : []),
        ...attempts.flatMap(({ player, guesses }) =>
          guesses.map((guess) => moveKey(channelId, player, guess)),
        ),
        ...moves.map(({ player, guess }) => moveKey(channelId, player, guess)),
      ]),
      ...daily.flatMap(({ userId, guesses }) =>
        wordsIn(guesses).map((guess) => moveKey(DAILY_GAME, nameOf(userId), guess)),
      ),
      ...results
        .filter(({ messageId }) => messageId)
        .map(({ messageId, userId, score }) => moveKey(messageId, nameOf(userId), `${score}/6`)),
      ...players
        .filter(({ hard }) => hard)
        .map(({ userId }) => moveKey(SETTINGS, nameOf(userId), 'hard mode')),
    ],
    dailyGames: {
      finished: daily.filter(({ finished }) => finished).length,
      counted: results.filter(({ guildId }) => guildId === NO_SERVER).length,
    },
    mostRefused: discord.mostRefusedInTenMinutes,
    recapDelays,
    recaps: servers.flatMap(({ server, rooms }) => {
      const posted = discord.messages(rooms.paste).map(readRecap);
      const copies = (date) => posted.filter((other) => other === date).length;
      const dates = run.days.map((day) => isoDate(day - 1));
      return dates.map((date) => ({ server: server.name, date, copies: copies(date) }));
    }),
  };
}

const wordsIn = (guesses) => guesses.match(/\S+/g) ?? [];
