import { expect, onTestFinished } from 'vitest';
import { startStandIn } from '../../playground/stand-in/index.ts';
import { CallbackType } from '../../playground/stand-in/rules/callback.ts';
import { startBot } from '../../src/cli/bot/bot.ts';
import { parseConfig } from '../../src/cli/bot/config.ts';
import { createLogger } from '../../src/cli/bot/logger.ts';
import { TICK_PAUSE_MS } from '../../src/commands/kit/feature.ts';
import { movableClock } from './clock.ts';
import { migratedDatabaseUrl, skipFsync } from './database.ts';
import { openApiChecker } from './openapi.ts';
import { shareThread } from './shared-thread.ts';
import { HurriedTasks } from './tasks.ts';

/** A Wednesday: Wordle 2090 and Wordhall 434. */
const START = '2027-03-10T12:00:00Z';

/** DMs opened too fast, and an archived thread: a sound request can meet either. */
const UNFORESEEABLE = [40003, 50083];

/** The responder overtakes a slow upload with a deferral, and Discord refuses the later of the two. */
function lostUploadRace(discord, { code, params }) {
  if (code !== 40060) return false;
  const rivals = discord.requests.filter(
    (r) => !r.fault && r.params.interaction_id === params.interaction_id,
  );
  return (
    rivals.length === 2 &&
    rivals.some(({ files }) => files.length > 0) &&
    rivals.some(({ body }) =>
      [CallbackType.DeferReply, CallbackType.DeferUpdate].includes(body.type),
    )
  );
}

/** A stand-in with one server and four people in its channel. Closed when the test ends. */
export async function startDiscord(options = {}) {
  const discord = await startStandIn(options);
  const checker = openApiChecker();
  onTestFinished(async () => {
    await discord.close();
    // Checked afterwards: compiling the schema would eat into the bot's three seconds.
    for (const request of discord.requests) checker?.check(request);
    expect(checker?.violations ?? []).toEqual([]);
    const malformed = discord.refused.filter(
      ({ status, code }) => status === 400 && !UNFORESEEABLE.includes(code),
    );
    expect(malformed.filter((request) => !lostUploadRace(discord, request))).toEqual([]);
  });

  const server = discord.addServer('Friends');
  const channel = discord.addChannel(server, 'general');
  const people = {};
  const seats = {};
  for (const [name, role] of Object.entries({
    Ann: 'member',
    Bob: 'member',
    Mod: 'moderator',
    Boss: 'manager',
  })) {
    const user = discord.addUser(name);
    discord.addMember(server, user, { role });
    people[name.toLowerCase()] = user;
    seats[name.toLowerCase()] = discord.as(user, channel);
  }
  return { discord, server, channel, people, ...seats };
}

/** The real bot in this process, against `startDiscord`, on a clock that a test can move. */
export async function startWorld({
  at = START,
  allowErrors = false,
  beforeStart = () => {},
  database = migratedDatabaseUrl,
  variables = {},
  Tasks = HurriedTasks,
  ...options
} = {}) {
  let tasks;
  const clock = movableClock(at, () => tasks.followClock());
  const place = await startDiscord({ ...options, now: clock.now });
  beforeStart(place);
  const config = parseConfig({
    ...place.discord.variables,
    DATABASE_URL: await database(place),
    ...variables,
  });
  const logs = [];
  const log = createLogger('trace', { write: (line) => logs.push(line) });
  const start = async () => {
    tasks = new Tasks(log, clock.ofBot.monotonic);
    const started = await startBot({ config, log, tasks, ...clock.ofBot });
    await skipFsync(started.db);
    return started;
  };
  shareThread();
  let bot = await start();
  onTestFinished(async () => {
    await bot.stop();
    if (!allowErrors) expect(logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
  });

  return {
    ...place,
    clock,
    logs,
    bot: () => bot,
    db: () => bot.db,
    tasks: () => tasks,
    logged: (text) => expect.poll(() => logs.join()).toContain(text),
    async restart(whileDown = () => {}) {
      await bot.stop();
      await whileDown();
      bot = await start();
    },
    /** Lets so many ticks do their work, so that a test can assert that nothing came due. */
    async ticksPass(count = 2) {
      await tasks.calm();
      for (let tick = 0; tick < count; tick++) {
        clock.advance(TICK_PAUSE_MS);
        await tasks.calm();
      }
    },
  };
}
