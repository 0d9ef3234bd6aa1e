import { setTimeout as sleep } from 'node:timers/promises';
import { readBoard } from './reading.ts';

/** Longer than Discord waits for an answer to an interaction. */
const MAX_STALL_MS = 3500;
/** A board then takes longer to upload than Discord waits. */
const SLOW_BYTES_PER_SECOND = 2000;
const DENIED = ['ViewChannel', 'SendMessages', 'AttachFiles', 'AddReactions'];

/** Everything that goes wrong on Discord's side. */
export class Faults {
  /** How often each kind has struck. */
  counts = {};
  /** The rounds that have had a board deleted. */
  robbed = new Set();
  /** Set to have the bot killed just as one of its next messages lands. */
  ambush = false;
  #discord;
  #random;
  #supervisor;
  #denied = new Set();
  /** Each ends a fault that would otherwise go on. */
  #cures = [];

  constructor({ discord, random, supervisor }) {
    this.#discord = discord;
    this.#random = random;
    this.#supervisor = supervisor;
  }

  begin() {
    this.#discord.injectFaults((request) => this.#spoil(request));
    this.#discord.gateway.repeatWhen = () => this.#strikes('repeated events', 10);
  }

  /** Waits out the stalls: if the clock jumped within a request, its retry would outlive its nonce. */
  async end() {
    this.ambush = false;
    this.#discord.injectFaults();
    this.#discord.gateway.repeatWhen = undefined;
    this.#givePermissionsBack();
    for (const cure of this.#cures.splice(0)) cure();
    await sleep(MAX_STALL_MS);
  }

  count(name) {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  }

  failUntilCalm(channel, fault) {
    this.count(`channels that answer ${fault.status} all day`);
    this.#cures.push(this.#discord.failChannel(channel, fault));
  }

  /** One piece of mischief with the gateway, or in a server's `rooms`. */
  meddle(rooms) {
    const { gateway } = this.#discord;
    const kind = this.#random.pick(['hangman', 'together']);
    const room = this.#random.pick([rooms.hangman, rooms.together, rooms.game, rooms.race]);
    if (this.#strikes('deleted boards', 20)) this.#deleteBoard(room);
    else if (this.#strikes('deleting bots', 8)) this.#deleteEveryPost(room);
    else if (this.#strikes('channels that answer 403', 6)) this.#fail(room, 403);
    else if (this.#strikes('channels that answer 429', 6)) this.#fail(room, 429);
    else if (rooms.together.parent && this.#strikes('locked threads', 12))
      this.#lock(rooms.together);
    else if (this.#strikes('slow uploads', 6)) this.#slowUploads();
    else if (this.#strikes('permissions taken', 25)) this.#deny(rooms);
    else if (this.#strikes('deleted channels', 10)) this.#replaceChannel(rooms, kind);
    else if (this.#strikes('gateway drops', 12)) gateway.drop();
    else if (this.#strikes('reconnect requests', 6)) gateway.askToReconnect();
    else if (this.#strikes('invalid sessions', 3)) gateway.invalidateSession();
    else this.#givePermissionsBack();
  }

  async #spoil({ method, route }) {
    const sender = this.#supervisor.current;
    const isPost = method === 'POST' && route.endsWith('/messages');
    if (sender && this.ambush && isPost && this.#strikes('kills as a message lands', 40)) {
      this.#supervisor.kill();
      return { status: 500, afterEffect: true };
    }
    if (this.#strikes('429s', 1)) {
      return {
        status: 429,
        retryAfterMs: this.#random.below(400),
        global: this.#random.chance(10),
      };
    }
    if (this.#strikes('500s', 4)) return { status: 500 };
    if (this.#strikes('500s after the effect', 4)) return { status: 500, afterEffect: true };
    if (!sender) return undefined;
    if (this.#strikes('stalls after the effect', 3)) {
      return { stallMs: this.#random.below(MAX_STALL_MS), afterEffect: true };
    }
    if (!this.#strikes('stalls', 3)) return undefined;
    await sleep(this.#random.below(MAX_STALL_MS));
    // A request that is still on its way dies with its sender.
    return sender === this.#supervisor.current ? undefined : { status: 500 };
  }

  #deleteBoard(channel) {
    const board = this.#discord.messages(channel).findLast(readBoard);
    if (!board) return;
    this.robbed.add(readBoard(board).roundId);
    this.#discord.deleteMessages(channel, [board]);
  }

  #deleteEveryPost(channel) {
    const discord = this.#discord;
    const stopDeleting = discord.deleteBotPosts(channel);
    const stopWatching = discord.onChange((changed) => {
      const board = changed === channel && discord.messages(channel).findLast(readBoard);
      if (board) this.robbed.add(readBoard(board).roundId);
    });
    this.#deleteBoard(channel);
    this.#forAWhile(() => {
      stopDeleting();
      stopWatching();
    });
  }

  #fail(channel, status) {
    this.#discord.failChannel(channel, { status, forMs: this.#random.below(MAX_STALL_MS) });
  }

  #lock(thread) {
    this.#discord.setLocked(thread, true);
    this.#forAWhile(() => this.#discord.setLocked(thread, false));
  }

  #slowUploads() {
    const { settings } = this.#discord;
    settings.uploadBytesPerSecond = SLOW_BYTES_PER_SECOND;
    this.#forAWhile(() => {
      settings.uploadBytesPerSecond = Infinity;
    });
  }

  /** Cures a fault before the stalls that `end` waits out are over. */
  #forAWhile(cure) {
    setTimeout(cure, this.#random.below(MAX_STALL_MS));
  }

  #deny(rooms) {
    const room = rooms[this.#random.pick(['hangman', 'together', 'game', 'race', 'paste'])];
    const channel = room.parent ?? room;
    this.#denied.add(channel);
    // A bot that may not read a channel's history cannot find a board that it never got to note.
    const choice = channel === rooms.paste ? [...DENIED, 'ReadMessageHistory'] : DENIED;
    this.#discord.denyBot(channel, [this.#random.pick(choice)]);
  }

  #givePermissionsBack() {
    for (const channel of this.#denied) this.#discord.denyBot(channel, []);
    this.#denied.clear();
  }

  #replaceChannel(rooms, kind) {
    const channel = rooms[kind];
    if (channel.parent) return;
    this.#denied.delete(channel);
    this.#discord.deleteChannel(channel);
    rooms[kind] = this.#discord.addChannel(channel.server, kind);
  }

  #strikes(name, percent) {
    if (!this.#random.chance(percent)) return false;
    this.count(name);
    return true;
  }
}
