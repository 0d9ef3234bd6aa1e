import { GatewayDispatchEvents } from 'discord.js';
import { MINUTE } from '../../core/calendar.ts';
import { compareIds } from '../../core/claims.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { unlessRefused } from '../../discord/errors.ts';
import { missingInChannel } from '../../discord/permissions.ts';
import { RepeatFilter } from '../../discord/repeat-filter.ts';
import { owns } from '../../runtime/shards.ts';
import { findMembers } from '../../store/members.ts';
import { findRound, type RoundPlace } from '../../store/rounds.ts';
import type { Services } from '../services.ts';
import type { Boards } from './boards.ts';

/** Whoever typed a guess longer ago than this has given up on it. */
const MAX_AGE_MS = 10 * MINUTE;
/** A new guess waits this long for earlier ones. Played after it, they would be out of order. */
const HOLD_MS = 3000;

/** Lets a channel's rounds take a message as a guess. */
type Offer = (message: ChatMessage) => void;

/** A channel whose history has yet to be read. */
interface Gap {
  /** The channel's. */
  readonly id: string;
  readonly offer: Offer;
  readonly guildId: string;
  /** What has been said there since the bot came back. */
  readonly held: ChatMessage[];
}

/** Makes up for what happened in the channels of live rounds while the bot had no gateway session. */
export class MissedChat {
  /** A message can be read from history, and then be replayed by a session that resumes. */
  readonly offered = new RepeatFilter();
  readonly #services: Services;
  readonly #boards: Pick<Boards<Services>, 'channels' | 'redraw'>;
  readonly #gaps = new Map<string, Gap>();

  constructor(services: Services, boards: Pick<Boards<Services>, 'channels' | 'redraw'>) {
    this.#services = services;
    this.#boards = boards;
  }

  /** To be called before login. A resumed session replays what was missed, and a new one does not. */
  watch(offer: Offer): void {
    const { client, shards } = this.#services;
    client.ws.on(GatewayDispatchEvents.Ready, (_, shard) => {
      for (const { round } of this.#boards.channels.all()) {
        const { channelId, guildId } = round;
        if (this.#gaps.has(channelId) || !owns({ ...shards, ids: [shard] }, guildId)) continue;
        this.#gaps.set(channelId, { id: channelId, guildId, held: [], offer });
      }
    });
  }

  /** Says whether a new message has to wait. It is then offered after those that were missed. */
  holds(message: ChatMessage): boolean {
    const { runner, tasks } = this.#services;
    const gap = this.#gaps.get(message.channelId);
    if (gap?.held.push(message) === 1) {
      // Its own kind of work, so that a channel with players does not wait behind the quiet ones.
      runner.changed({ name: 'missed chat in play' }, gap, () => this.#read(gap));
      tasks.start('held chat', async () => {
        await tasks.pause(HOLD_MS);
        this.#close(gap, []);
      });
    }
    return gap !== undefined;
  }

  /** For a tick. */
  readAll(): void {
    for (const gap of this.#gaps.values()) {
      this.#services.runner.due({ name: 'missed chat', atOnce: 2 }, gap, () => this.#read(gap));
    }
  }

  async #read(gap: Gap): Promise<void> {
    const { channels, client } = this.#services;
    const { id: channelId, guildId } = gap;
    if (this.#gaps.get(channelId) !== gap) return;
    const mayRead = missingInChannel(client, channelId, 'read').length === 0;
    const page = mayRead ? await unlessRefused(channels.history({ guildId, channelId })) : [];
    const history = page?.toReversed() ?? [];
    const heardIds: string[] = [];
    for (const { round } of this.#boards.channels.boardsIn(channelId)) {
      await this.#findBoard(round, history);
      const heardId = (await findRound(this.#services.db, round.id))?.heardId;
      if (heardId) heardIds.push(heardId);
    }
    this.#close(gap, await this.#unheard(guildId, history, heardIds));
  }

  async #findBoard(round: RoundPlace, history: readonly ChatMessage[]): Promise<void> {
    const at = history.findIndex(({ id }) => id === round.messageId);
    if (at !== -1)
      for (const { id } of history.slice(at + 1)) this.#boards.channels.countBelow(round, id);
    // Editing a board that is gone posts it again.
    else await this.#boards.redraw(round);
  }

  async #unheard(
    guildId: string,
    history: readonly ChatMessage[],
    heardIds: readonly string[],
  ): Promise<ChatMessage[]> {
    const { db, now } = this.#services;
    const last = heardIds.toSorted(compareIds).at(-1);
    if (!last) return [];
    // An edit is no guess while the bot is there either.
    const unheard = history.filter(
      ({ id, editedAt, fromBot, sentAt }) =>
        !fromBot && !editedAt && compareIds(id, last) > 0 && now() - sentAt < MAX_AGE_MS,
    );
    // A history has no nicknames.
    const known = await findMembers(
      db,
      guildId,
      unheard.map(({ author }) => author.id),
    );
    return unheard.map((message) => ({
      ...message,
      author: known.get(message.author.id) ?? message.author,
    }));
  }

  #close(gap: Gap, missed: readonly ChatMessage[]): void {
    if (this.#gaps.get(gap.id) !== gap) return;
    this.#gaps.delete(gap.id);
    const held = new Set(gap.held.map(({ id }) => id));
    for (const message of [...missed.filter(({ id }) => !held.has(id)), ...gap.held])
      gap.offer(message);
  }
}
