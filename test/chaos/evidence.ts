import { NO_SERVER } from '../../src/store/tables.ts';
import { DAILY_GAME, moveKey } from './ledger.ts';
import { readBoard, readRecap } from './reading.ts';

/** What the database holds and what the channels show, as plain data for the invariants. */
export async function gatherEvidence({ db, discord, clock, ledger, faults, servers, recapDates }) {
  const all = (table) => db.selectFrom(table).selectAll().execute();
  const nameOf = (userId) => ledger.names.get(userId);
  const rounds = await all('rounds');
  const moves = await db.selectFrom('moves').selectAll().orderBy('turn').execute();
  const [scores, games, results] = await Promise.all(
    ['hangmanScores', 'games', 'results'].map(all),
  );
  const channels = new Map(
    servers.flatMap(({ server }) => [...server.channels].map((channel) => [channel.id, channel])),
  );
  const boards = [...channels.values()].flatMap((channel) =>
    discord.messages(channel).flatMap((message) => readBoard(message) ?? []),
  );
  const played = rounds.map((round) => ({
    ...round,
    channel: channels.get(round.channelId),
    wasRobbed: faults.robbed.has(round.id),
    boards: boards.filter(({ roundId }) => roundId === round.id),
    points: scores.filter(({ roundId }) => roundId === round.id).map(({ points }) => points),
    moves: moves
      .filter(({ roundId }) => roundId === round.id)
      .map(({ userId, guess }) => ({ guess, player: nameOf(userId) })),
  }));

  return {
    now: clock.now(),
    attempts: ledger.attempts,
    shown: [...ledger.shown],
    rounds: played,
    saved: [
      ...played.flatMap(({ channelId, starterId, moves }) => [
        moveKey(channelId, nameOf(starterId), 'start'),
        ...moves.map(({ player, guess }) => moveKey(channelId, player, guess)),
      ]),
      ...games.flatMap(({ userId, guesses }) =>
        (guesses.match(/\S+/g) ?? []).map((guess) => moveKey(DAILY_GAME, nameOf(userId), guess)),
      ),
      ...results
        .filter(({ messageId }) => messageId)
        .map(({ messageId, userId, guesses }) =>
          moveKey(messageId, nameOf(userId), `${guesses}/6`),
        ),
    ],
    dailyGames: {
      finished: games.filter(({ finished }) => finished).length,
      counted: results.filter(({ guildId }) => guildId === NO_SERVER).length,
    },
    recaps: servers.flatMap(({ server, rooms }) => {
      const posted = discord.messages(rooms.paste).map(readRecap);
      const copies = (date) => posted.filter((other) => other === date).length;
      return recapDates.map((date) => ({ server: server.name, date, copies: copies(date) }));
    }),
  };
}
