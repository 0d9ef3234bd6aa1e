import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_OPEN_CHALLENGES } from '../../src/commands/challenge/set.ts';
import { DAY, HOUR, isoDate, MINUTE } from '../../src/core/calendar.ts';
import { saveReminder } from '../../src/store/reminders.ts';
import { addRaceList } from './races.ts';
import { readRecap } from './reading.ts';

/**
 * The first server's recap gets stuck on a 429. The next three are timed while it is stuck, and
 * the last three are posted in the storm.
 */
const RECAP_HOURS = [7, 8, 8, 8, 9, 9, 9];
const [STUCK_HOUR, TIMED_HOUR, STORM_HOUR] = new Set(RECAP_HOURS);
const RECAP_PATIENCE_MS = 20_000;
const ROOMS = ['hangman', 'together', 'daily', 'paste', 'challenge', 'game', 'today', 'race'];
const RACING_SERVERS = 3;

export const stormBeginsAt = (day) => day * DAY + STORM_HOUR * HOUR;

export function addServers(discord, players) {
  return RECAP_HOURS.map((recapHour, index) => {
    const server = discord.addServer(`Server ${index}`);
    const manager = discord.addUser('Manager');
    discord.addMember(server, manager, { role: 'manager' });
    const rooms = Object.fromEntries(ROOMS.map((kind) => [kind, discord.addChannel(server, kind)]));
    if (index % 2 === 1) rooms.together = discord.addThread(rooms.together, 'thread');
    const sleepers = [
      { user: players.addPlayer(), hour: STORM_HOUR },
      { user: players.addPlayer(), hour: STORM_HOUR + 1 },
      ...(index === 1 ? [{ user: players.addPlayer(), hour: STORM_HOUR, playsEarly: true }] : []),
    ];
    return { server, manager, rooms, recapHour, sleepers, races: index < RACING_SERVERS };
  });
}

/** For before the bot starts: the lists to race on, and the reminders that `sleepers` asked for. */
export async function fillServers({ discord, servers }, db, firstDay) {
  for (const { server, rooms, sleepers } of servers) {
    await addRaceList(db, server);
    for (const { user, hour } of sleepers) {
      discord.addMember(server, user);
      await saveReminder(db, {
        userId: user.id,
        guildId: server.id,
        channelId: rooms.paste.id,
        language: 'en',
        hour,
        dueAt: firstDay * DAY + hour * HOUR,
      });
    }
  }
}

export async function setUpServers({ discord, servers }) {
  for (const { manager, rooms, recapHour } of servers) {
    const options = {
      'recap-channel': rooms.paste,
      'recap-hour': recapHour,
      'today-channel': rooms.today,
      'hangman-channel': rooms.game,
      cards: true,
      colours: 'shapes',
    };
    const setUp = () => discord.as(manager, rooms.paste).command('setup', options);
    // On a busy machine, the first answer can come too late.
    await setUp().catch(setUp);
  }
}

/** Gives every server a recap to post, times some of them, and starts the day's rounds. */
export async function morning(run, day) {
  const { clock, discord, faults, players, racers, servers } = run;
  clock.advanceTo(day * DAY + STUCK_HOUR * HOUR - 5 * MINUTE);
  const pastes = servers.flatMap(({ rooms, sleepers }) => [
    players.paste(rooms.paste, day - 1, { isCalm: true }),
    ...sleepers
      .filter(({ playsEarly }) => playsEarly)
      .map(({ user }) => players.paste(rooms.paste, day, { user, isCalm: true })),
  ]);
  await discord.waitFor(
    () => pastes.every((paste) => discord.latest(paste).reactions.length > 0),
    30_000,
  );
  run.days.push(day);

  const [hostile] = servers;
  faults.failUntilCalm(hostile.rooms.paste, { status: 429, retryAfterMs: 3000 });
  clock.advanceTo(day * DAY + STUCK_HOUR * HOUR);
  await sleep(2000);
  clock.advanceTo(day * DAY + TIMED_HOUR * HOUR);
  const timed = servers.filter(({ recapHour }) => recapHour === TIMED_HOUR);
  await Promise.all(timed.map((server) => timeRecap(run, server, isoDate(day - 1))));

  clock.advanceTo(stormBeginsAt(day) - MINUTE);
  const racing = servers.filter(({ races }) => races).map(({ rooms }) => racers.begin(rooms.race));
  for (let open = 0; open < MAX_OPEN_CHALLENGES; open++)
    await players.challenge(hostile.rooms.challenge);
  for (const { rooms } of servers) {
    await Promise.all(['hangman', 'together'].map((kind) => players.start(rooms[kind], kind)));
  }
  await Promise.all(racing);
}

async function timeRecap({ discord, recapDelays }, { server, rooms }, date) {
  const dueAt = performance.now();
  const isPosted = () => discord.messages(rooms.paste).some((posted) => readRecap(posted) === date);
  await discord.waitFor(isPosted, RECAP_PATIENCE_MS).catch(() => {});
  recapDelays.push({ server: server.name, date, ms: Math.round(performance.now() - dueAt) });
}
