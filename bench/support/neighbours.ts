import { setTimeout as sleep } from 'node:timers/promises';
import type { StandIn } from '../../playground/stand-in/index.ts';
import type { Channel } from '../../playground/stand-in/model.ts';
import type { Seat } from '../../playground/stand-in/seat.ts';
import { DAY, dayAt } from '../../src/core/calendar.ts';
import { BUILT_IN, puzzleNumber } from '../../src/core/dailies/index.ts';
import { KEPT_DAYS } from '../../src/core/retention.ts';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { changeServer } from '../../src/store/servers.ts';
import { connect } from '../../src/store/sqlite-connection.ts';
import type { Db } from '../../src/store/tables.ts';
import { paste } from '../../test/support/results.ts';
import { addMembers, addResults } from './history.ts';
import { atRate, keepBusy, random, times } from './load.ts';

/** How long a neighbour is at it. */
export const SECONDS = 10;

interface Scene {
  readonly discord: StandIn;
  /** Writable until the bot starts. */
  readonly db: Db;
  readonly path: string;
  /** The channels of the server that is measured. */
  readonly others: readonly Channel[];
}

/** Sets its scene before the bot starts, and gives what it does meanwhile, which says how it went. */
export type Neighbour = (scene: Scene) => Promise<() => Promise<string>>;

const TODAY = dayAt(Date.now(), 'UTC');
const RESULT = paste(puzzleNumber({ game: BUILT_IN.get('wordle'), day: TODAY }), 4);
const ACCENTED = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].flatMap((letter) =>
  times(21, (mark) => letter + String.fromCharCode(0x300 + mark)),
);

function seatsIn(discord: StandIn, people: number, channels = 1): Seat[] {
  const server = discord.addServer('Neighbour');
  const rooms = times(channels, (index) => discord.addChannel(server, `room-${index}`));
  return times(people, (index) =>
    discord.as(discord.addUser(`Neighbour${index}`), rooms[index % channels]),
  );
}

async function refusalsAfterwards(discord: StandIn): Promise<string> {
  await sleep(SECONDS * 1000);
  return `${discord.mostRefusedInTenMinutes} refusals`;
}

const blockingMember: Neighbour = async ({ discord }) => {
  const seats = seatsIn(discord, 12);
  seats[0].user.blocksBot = true;
  return async () => {
    const pastes = await atRate(2, 6, async (index) => seats[index].say(RESULT));
    await sleep((SECONDS - 3) * 1000);
    const marked = pastes.filter((message) => discord.latest(message).reactions.length > 0);
    return `${marked.length} of the other 11 pastes have their ✅`;
  };
};

const closedDms: Neighbour = async ({ discord, db }) => {
  for (const { user, channel } of seatsIn(discord, 920)) {
    user.acceptsDms = false;
    const place = { guildId: channel.server.id, channelId: channel.id };
    const when = { hour: 0, dueAt: Date.now(), dmChannelId: discord.dm(user).id };
    await db
      .insertInto('reminders')
      .values({ userId: user.id, language: 'en', ...place, ...when })
      .execute();
  }
  return () => refusalsAfterwards(discord);
};

const refusedCards: Neighbour = async ({ discord, db }) => {
  const seats = seatsIn(discord, 460, 460);
  await changeServer(db, seats[0].channel.server.id, { cards: 1 });
  return async () => {
    for (const { channel } of seats) discord.failChannel(channel, { status: 403 });
    const pastes = atRate(92, 5, async (index) => seats[index].say(RESULT));
    return (await Promise.all([refusalsAfterwards(discord), pastes]))[0];
  };
};

const refusedBoards: Neighbour = async ({ discord, others }) => {
  const seats = seatsIn(discord, 70, 70);
  return async () => {
    let brief = 3;
    discord.injectFaults(({ params }) =>
      params.channel_id === others[0].id && brief-- > 0 ? { status: 429 } : undefined,
    );
    for (const { channel } of seats) discord.failChannel(channel, { status: 403 });
    const starts = atRate(35, 2, (index) => seats[index].command('hangman start'));
    return (await Promise.all([refusalsAfterwards(discord), starts]))[0];
  };
};

const largeGrids =
  (people: number): Neighbour =>
  async ({ discord }) => {
    const seats = seatsIn(discord, people);
    const word = (): string => times(32, () => random.pick(ACCENTED)).join('');
    return async () => {
      const answers = await atRate(11 * people, 5, (index) =>
        seats[index % people].command('wordle grid', {
          word: word(),
          guesses: times(50, word).join(' '),
          letters: true,
          size: 1 + random.below(20),
          spacing: 0,
        }),
      );
      const drawn = answers.filter(({ message }) => message?.attachments.length > 0);
      return `${drawn.length} of ${answers.length} drawn`;
    };
  };

const largeList: Neighbour = async ({ discord }) => {
  const [seat] = seatsIn(discord, 1);
  discord.addMember(seat.channel.server, seat.user, { role: 'manager' });
  const file = { name: 'list.csv', data: `"one" two\n${',\n'.repeat(2_000_000)}crane\n` };
  return async () => {
    const startedAt = performance.now();
    await seat.command('words add', { name: 'list', file });
    return `answered in ${((performance.now() - startedAt) / 1000).toFixed(1)} s`;
  };
};

/** 5,000 players with 60 results each. */
async function crowdedServer({ discord, db }: Scene): Promise<Seat[]> {
  const seats = seatsIn(discord, 5000);
  await addMembers(
    db,
    seats.map(({ user, channel }) => ({ guildId: channel.server.id, userId: user.id })),
  );
  await addResults(db, 60);
  return seats;
}

const pagedTable: Neighbour = async (scene) => {
  const seats = await crowdedServer(scene);
  return async () => {
    const endsAt = performance.now() + SECONDS * 1000;
    let pages = 0;
    await keepBusy(
      3,
      (started) => started < 3,
      async (index) => {
        const seat = seats[index];
        let { message } = await seat.command('wordle leaderboard', { period: 'last-month' });
        for (; performance.now() < endsAt && message.attachments.length > 0; pages++) {
          ({ message } = await seat.click(message, MESSAGES.en.leaderboard.nextButton));
        }
      },
    );
    return `${pages} pages turned`;
  };
};

/** The deletion begins as the bot starts. */
const deletedServer: Neighbour = async (scene) => {
  const [{ channel }] = await crowdedServer(scene);
  const removedAt = Date.now() - (KEPT_DAYS.removedServer + 1) * DAY;
  await changeServer(scene.db, channel.server.id, { removedAt });
  scene.discord.removeBot(channel.server);
  return async () => {
    const count = connect({ kind: 'sqlite', path: scene.path }, 'ro')
      .prepare('select (select count(*) from results) + (select count(*) from claims)')
      .pluck();
    const [before] = count.all();
    if (before === 0) throw new Error('The deletion was over before anything was measured');
    await sleep((SECONDS + 1) * 1000);
    return `of 600000 results and claims, ${before} were left at first and ${count.all()} at last`;
  };
};

export const NEIGHBOURS: Record<string, Neighbour> = {
  'A member has blocked the bot': blockingMember,
  '920 reminders meet closed DMs': closedDms,
  '460 channels refuse cards': refusedCards,
  '70 channels refuse, and three 429s here': refusedBoards,
  'One person asks for 55 large grids': largeGrids(1),
  'Ten people do so': largeGrids(10),
  'A word list of 4 MB': largeList,
  'Three page through 5,000 players': pagedTable,
  '300,000 results are deleted': deletedServer,
};
