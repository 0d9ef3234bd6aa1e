import { NO_SERVER } from '../../src/store/tables.ts';
import { DAILY_GAME, moveKey, SETTINGS } from './ledger.ts';
import { readBoard, readRecap, readShrunkBoard } from './reading.ts';

/** What the database holds and what the channels show, as plain data for the invariants. */
export async function gatherEvidence(run) {
  const { db, discord, clock, ledger, faults, servers, recapDates, recapDelays } = run;
  const all = (table) => db.selectFrom(table).selectAll().execute();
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
    match: JSON.parse(round.state).match,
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

  return {
    now: clock.now(),
    attempts: ledger.attempts,
    shown: [...ledger.shown],
    rounds: played,
    hangmanTotals: scores.filter(({ game, firstDay }) => game === 'hangman' && firstDay === 0),
    saved: [
      ...played.flatMap(({ channelId, starterId, match, moves }) => [
        ...(match?.earlier.length ? [] : [moveKey(channelId, nameOf(starterId), 'start')]),
        ...moves.map(({ player, guess }) => moveKey(channelId, player, guess)),
      ]),
      ...games.flatMap(({ userId, guesses }) =>
        (guesses.match(/\S+/g) ?? []).map((guess) => moveKey(DAILY_GAME, nameOf(userId), guess)),
      ),
      ...results
        .filter(({ messageId }) => messageId)
        .map(({ messageId, userId, score }) => moveKey(messageId, nameOf(userId), `${score}/6`)),
      ...players
        .filter(({ hard }) => hard)
        .map(({ userId }) => moveKey(SETTINGS, nameOf(userId), 'hard mode')),
    ],
    dailyGames: {
      finished: games.filter(({ finished }) => finished).length,
      counted: results.filter(({ guildId }) => guildId === NO_SERVER).length,
    },
    mostRefused: discord.mostRefusedInTenMinutes,
    recapDelays,
    recaps: servers.flatMap(({ server, rooms }) => {
      const posted = discord.messages(rooms.paste).map(readRecap);
      const copies = (date) => posted.filter((other) => other === date).length;
      return recapDates.map((date) => ({ server: server.name, date, copies: copies(date) }));
    }),
  };
}
