import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { parseDatabaseUrl } from '../../src/cli/bot/config.ts';
import { TICK_PAUSE_MS } from '../../src/commands/kit/feature.ts';
import { dayAt } from '../../src/core/calendar.ts';
import { inspectDatabase } from '../../src/store/database.ts';
import { rememberMember } from '../../src/store/members.ts';
import { saveRecapSchedule } from '../../src/store/recaps.ts';
import { aHost, logOf } from '../cli/wordhall/host.ts';
import { storeClaim } from '../store/ledger.ts';
import { freshDatabaseUrl } from '../support/database.ts';
import { startDiscord } from '../support/world.ts';

/** Two processes that start at once on an empty database, and Ann in a server on each shard. */
async function startBoth() {
  const { discord, channel, people } = await startDiscord({ shards: 2, maxConcurrency: 2 });
  const channels = [channel, discord.addChannel(discord.addServer('Others'), 'general')];
  const seats = channels.map((it) => discord.as(people.ann, it));
  const DATABASE_URL = await freshDatabaseUrl();
  const host = aHost({ ...discord.variables, DATABASE_URL, SHARD_COUNT: '2' });
  const bots = await Promise.all(['0', '1'].map((SHARDS) => host.start({ SHARDS })));
  expect(bots.map((bot) => logOf(bot).find(({ shards }) => shards).servers)).toEqual([1, 1]);

  const db = await inspectDatabase(parseDatabaseUrl(DATABASE_URL));
  onTestFinished(async () => {
    await db.destroy();
    expect(bots.flatMap(logOf).filter(({ level }) => level !== 'info')).toEqual([]);
  });
  const rowsIn = (table) => db.selectFrom(table).selectAll().execute();
  return { discord, channels, people, seats, db, rowsIn };
}

/** Long enough for both processes to have looked again. */
const furtherTicks = () => sleep(2.5 * TICK_PAUSE_MS);

test("migrations, registration and the day's answer happen once", async () => {
  const { discord, channels, people, db, rowsIn } = await startBoth();
  const migrations = (await sql`select name from kysely_migration`.execute(db)).rows;
  expect(migrations.filter(({ name }) => name === '0001-tables')).toHaveLength(1);
  expect(discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);

  await Promise.all(
    Object.values(people).map((user, n) =>
      discord.as(user, channels[n % 2]).command('wordle play'),
    ),
  );
  const answers = await rowsIn('dailyAnswers');
  expect(answers).toHaveLength(1);
  expect((await rowsIn('games')).map(({ answer }) => answer)).toEqual(
    Array(4).fill(answers[0].word),
  );
});

test('a player who guesses through both shards at once gets six turns, and loses none', async () => {
  const { seats, rowsIn } = await startBoth();
  await Promise.all(seats.map((seat) => seat.command('wordle play')));
  const [{ answer }] = await rowsIn('games');
  const words = 'FUZZY JAZZY VIVID QUEUE KAYAK MUMMY WALTZ NYMPH GLYPH CRYPT BANJO'
    .split(' ')
    .filter((word) => word !== answer);
  const accepted = async (some) => {
    const answers = await Promise.all(
      some.map((word, n) => seats[n % 2].command('wordle guess', { word })),
    );
    // A refusal names the word too, so only the board's picture shows that it was taken.
    const boards = answers.map(({ message }) => message.attachments.map(({ alt }) => alt).join());
    return some.filter((word, n) => boards[n].toUpperCase().includes(word));
  };

  const first = await accepted(words.slice(0, 4));
  const then = await accepted(words.slice(4, 10));
  expect([first.length, then.length]).toEqual([4, 2]);
  const games = await rowsIn('games');
  expect(games).toHaveLength(1);
  expect(games[0].guesses.split(' ').sort()).toEqual([...first, ...then].sort());
});

test('a deadline ends a round once, and a recap is posted once', async () => {
  const { discord, channels, people, seats, db, rowsIn } = await startBoth();
  for (const seat of seats) {
    await seat.command('hangman start');
    seat.say('e');
  }
  await expect.poll(() => rowsIn('moves')).toHaveLength(2);
  await expect.poll(() => rowsIn('rounds')).toMatchObject(Array(2).fill({ redrawAt: null }));
  const rounds = await rowsIn('rounds');
  discord.requests.length = 0;

  await db.updateTable('rounds').set({ deadline: Date.now() }).execute();
  const day = dayAt(Date.now(), 'UTC') - 1;
  for (const { id: channelId, server } of channels) {
    const guildId = server.id;
    await rememberMember(db, guildId, people.ann);
    await storeClaim(db, { guildId, userId: people.ann.id, messageId: `paste-${guildId}`, day });
    await saveRecapSchedule(db, { guildId, channelId, hour: 0, dueAt: Date.now() });
  }

  // Requests are counted, not messages: Discord would hide a double post behind its nonce.
  const writes = () =>
    discord.requests
      .filter(({ method }) => method !== 'GET')
      .map(({ method, params }) => `${method} ${params.channel_id}`)
      .sort();
  const once = channels.flatMap(({ id }) => [`PATCH ${id}`, `POST ${id}`]).sort();
  await expect.poll(writes).toEqual(once);
  await furtherTicks();
  expect(writes()).toEqual(once);
  for (const { id, version } of rounds) {
    expect(await rowsIn('rounds')).toContainEqual(
      expect.objectContaining({ id, ending: 'expired', version: version + 1 }),
    );
  }
  const allTime = (await rowsIn('resultTotals')).filter(
    ({ firstDay, game }) => firstDay === 0 && game === 'hangman',
  );
  expect(allTime.reduce((rounds, { played }) => rounds + played, 0)).toBe(2);
});
