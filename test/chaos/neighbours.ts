import { addMembers, addResults } from '../../bench/support/history.ts';
import { times } from '../../bench/support/load.ts';
import { DAY } from '../../src/core/calendar.ts';
import { BUILT_IN, puzzleNumber } from '../../src/core/dailies/index.ts';
import { KEPT_DAYS } from '../../src/core/retention.ts';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { changeServer } from '../../src/store/servers.ts';
import { labelsOf } from '../support/messages.ts';
import { paste } from '../support/results.ts';

const FULL_SIZE = { closedDms: 920, channels: 460, players: 5000, gridRows: 50, listRows: 2e6 };
const RESULTS_EACH = 60;
const GRID_ASKERS = 10;
const NEXT_PAGE = MESSAGES.en.leaderboard.nextButton;

/** Servers that cost the bot all that they may. The invariants are about everyone else. */
export class Neighbours {
  #discord;
  #random;
  #faults;
  #size;
  #refusing;
  #paging;
  #departed;

  /** A `scale` of 1 is the size at which `npm run bench neighbours` has them. */
  constructor({ discord, random, faults, scale }) {
    this.#discord = discord;
    this.#random = random;
    this.#faults = faults;
    this.#size = (name) => Math.ceil(FULL_SIZE[name] * scale);
    this.#refusing = this.#seats('Refusing', this.#size('closedDms'), this.#size('channels'));
    this.#paging = this.#seats('Crowded', this.#size('players'), 1);
    this.#departed = this.#seats('Departed', this.#size('players'), 1);
  }

  get departedId() {
    return this.#departed[0].channel.server.id;
  }

  /** For before the bot starts. The reminders and the deletion come due at `dueAt`. */
  async moveIn(db, dueAt) {
    const discord = this.#discord;
    const idsOf = ({ user, channel }) => ({ guildId: channel.server.id, userId: user.id });
    await addMembers(db, [...this.#paging, ...this.#departed].map(idsOf));
    await addResults(db, RESULTS_EACH);
    await changeServer(db, this.departedId, { removedAt: dueAt - KEPT_DAYS.removedServer * DAY });
    discord.removeBot(this.#departed[0].channel.server);

    await changeServer(db, this.#refusing[0].channel.server.id, { cards: 1 });
    for (const { user, channel } of this.#refusing) {
      user.acceptsDms = false;
      discord.failChannel(channel, { status: 403 });
    }
    const reminders = this.#refusing.map((seat) => ({
      ...idsOf(seat),
      channelId: seat.channel.id,
      dmChannelId: discord.dm(seat.user).id,
      language: 'en',
      hour: 0,
      dueAt,
    }));
    await db.insertInto('reminders').values(reminders).execute();
    const [{ user, channel }] = this.#paging;
    discord.addMember(channel.server, user, { role: 'manager' });
  }

  /** One costly thing. It is counted if it gets its answer before the next kill. */
  async act(day) {
    const [name, act] = this.#random.pick([
      ...Array(8).fill(['cards that a neighbour refuses', () => this.#paste(day)]),
      ...Array(2).fill(['boards that a neighbour refuses', () => this.#startRound()]),
      ...Array(2).fill(["a neighbour's large grids", () => this.#askGrid()]),
      ["a neighbour's long tables", () => this.#page()],
      ["a neighbour's large word lists", () => this.#addList()],
    ]);
    await act().then(
      () => this.#faults.count(name),
      () => {},
    );
  }

  async #paste(day) {
    this.#random
      .pick(this.#refusing)
      .say(paste(puzzleNumber({ game: BUILT_IN.get('wordle'), day }), 4));
  }

  #startRound() {
    return this.#random.pick(this.#refusing).command('hangman start');
  }

  #askGrid() {
    const accented = () =>
      String.fromCharCode(65 + this.#random.below(26), 0x300 + this.#random.below(21));
    const word = () => times(32, accented).join('');
    const guesses = times(this.#size('gridRows'), word).join(' ');
    const seat = this.#paging[this.#random.below(GRID_ASKERS)];
    return seat.command('wordle grid', { word: word(), guesses, letters: true, spacing: 0 });
  }

  async #page() {
    const seat = this.#random.pick(this.#paging);
    const { message } = await seat.command('wordle leaderboard', { period: 'all' });
    if (labelsOf(message).includes(NEXT_PAGE)) await seat.click(message, NEXT_PAGE);
  }

  #addList() {
    const data = `"one" two\n${',\n'.repeat(this.#size('listRows'))}crane\n`;
    return this.#paging[0].command('words add', { name: 'list', file: { name: 'list.csv', data } });
  }

  #seats(name, people, channels) {
    const discord = this.#discord;
    const server = discord.addServer(name);
    const rooms = times(channels, (index) => discord.addChannel(server, `room-${index}`));
    return times(people, (index) =>
      discord.as(discord.addUser(`${name}${index}`), rooms[index % channels]),
    );
  }
}
