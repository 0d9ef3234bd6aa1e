import { setTimeout as sleep } from 'node:timers/promises';
import { changeWordList } from '../../src/store/word-lists.ts';
import { textOf } from '../support/messages.ts';
import { moveKey } from './ledger.ts';
import { readBoard, readRows, verdictOf } from './reading.ts';

/** Each has a length of its own, so a racer can tell the word. None would do for the daily game. */
const WORDS = ['QUOKKA', 'NARWHAL', 'PANGOLIN'];
const RACE = { list: 'Animals', rounds: 2, seconds: 300 };
const RACERS = 3;
const TICK_WITHIN_MS = 30_000;

export function addRaceList(db, server) {
  const entries = WORDS.map((written) => ({ written }));
  return changeWordList(db, { guildId: server.id, name: RACE.list, language: 'en' }, () => entries);
}

/** Plays races through the stand-in, and writes every guess in the ledger. */
export class Racers {
  #discord;
  #random;
  #ledger;
  #people;
  #misses = 0;

  constructor({ discord, random, ledger }) {
    this.#discord = discord;
    this.#random = random;
    this.#ledger = ledger;
    this.#people = Array.from({ length: RACERS }, (_, index) => discord.addUser(`Racer${index}`));
    for (const { id, name } of this.#people) ledger.names.set(id, name);
  }

  /** Takes a channel from no race to its first word. Nothing may go wrong meanwhile. */
  async begin(channel) {
    const [starter, ...others] = this.#people.map((user) => this.#discord.as(user, channel));
    const lobbyOf = (players) =>
      this.#discord.waitFor(() => {
        const board = this.#discord.messages(channel).findLast(readBoard);
        return textOf(board).includes(`; ${players} player`) && board;
      });
    await this.#open(starter);
    const lobby = await lobbyOf(1);
    await Promise.all(others.map((seat) => seat.click(lobby, 'Join').acknowledged.catch(() => {})));
    await starter.click(await lobbyOf(RACERS), 'Start').acknowledged.catch(() => {});
    await this.#discord.waitFor(() =>
      this.#discord.messages(channel).some((board) => readBoard(board)?.action === 'guess'),
    );
  }

  /** Whatever the channel's race is ready for. */
  async play(channel) {
    const seat = this.#discord.as(this.#random.pick(this.#people), channel);
    const board = this.#discord.messages(channel).findLast(readBoard);
    const action = board && readBoard(board).action;
    if (action === 'guess') return this.#guess(seat, board);
    if (!board || action === 'again') return this.#open(seat);
    const label = action === 'join' && this.#random.chance(40) ? 'Start' : 'Join';
    return seat.click(board, label).catch(() => {});
  }

  async #open(seat) {
    const conclude = this.#ledger.attempt(moveKey(seat.channel.id, seat.user.name, 'start'));
    const { message } = await seat.command('wordle race', RACE).catch(() => ({}));
    if (message) conclude(verdictOf(message));
  }

  async #guess(seat, board) {
    const letters = Number(/(\d+) letters/.exec(textOf(board))[1]);
    const isRight = this.#random.chance(30);
    const guess = isRight ? WORDS.find(({ length }) => length === letters) : this.#miss(letters);
    const opened = this.#random.chance(50) && (await seat.click(board, 'Guess').catch(() => {}));
    const keyOf = (word) => moveKey(seat.channel.id, seat.user.name, word);
    const conclude = this.#ledger.attempt(keyOf(guess));
    const answer =
      opened?.kind === 'form'
        ? seat.submit(opened, { guess })
        : seat.command('wordle guess', { word: guess });
    const { message } = await answer.catch(() => ({}));
    if (!message) return;
    const rows = readRows(message);
    for (const row of rows) this.#ledger.shown.add(keyOf(row));
    // The right word may be on the board from an earlier guess.
    if (!isRight) conclude(rows.includes(guess) ? 'accepted' : verdictOf(message));
  }

  /** Never the same one twice. */
  #miss(letters) {
    const digits = String(this.#misses++).padStart(letters, '0');
    return digits.replace(/\d/g, (digit) => 'ABCDEFGHIJ'[digit]);
  }
}

/** A start puts deadlines right before the login. After an outage it takes a tick that gets through. */
export async function awaitTick({ clock, db }) {
  const beats = db.selectFrom('heartbeats').select('shard').where('seenAt', '>=', clock.now());
  const giveUpAt = performance.now() + TICK_WITHIN_MS;
  while (performance.now() < giveUpAt) {
    if (await beats.executeTakeFirst().catch(() => undefined)) return;
    await sleep(100);
  }
}

/** Notes how long each word has left, and `at` what point of the time that can have been played. */
export async function readRaceClocks({ clock, db, raceClocks, skippedInPlayMs }, day) {
  const at = performance.now() + skippedInPlayMs;
  const words = await db
    .selectFrom('rounds')
    .select(['id', 'deadline', 'ending'])
    .where((eb) => eb.and({ kind: 'race', pending: 0 }))
    .where('word', '!=', '')
    .execute()
    // A connection may have died in an outage.
    .catch(() => []);
  for (const { id, deadline, ending } of words) {
    const leftMs = ending ? 0 : deadline - clock.now();
    const last = raceClocks.findLast((reading) => reading.id === id);
    // The clock is put forward between two storms, and that is time to play in.
    if (last && last.day !== day) continue;
    if (last || !ending) raceClocks.push({ id, day, leftMs, at });
  }
}
