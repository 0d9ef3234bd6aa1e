import { RESTJSONErrorCodes, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { retryPause } from '../../core/back-off.ts';
import { DAY, HOUR, MINUTE } from '../../core/calendar.ts';
import { hasCode } from '../../discord/errors.ts';
import { LiveWriter } from '../../discord/live-writer.ts';
import { owns } from '../../discord/shards.ts';
import type { Services } from '../services.ts';
import { deliver } from './deliver.ts';
import type { LiveMessage, LiveSource } from './source.ts';

const BACK_OFF = { firstMs: 2000, longestMs: MINUTE };
const BACKLOG_AFTER_MS = 1000;
const GIVE_UP_AFTER_MS = 2 * DAY;
/** Discord allows about three edits in six seconds to messages over an hour old. */
const OLD_MESSAGE_EXTRA_PAUSE_MS = 1100;

/** Keeps messages showing what the database holds, through failures and restarts. */
export class LiveMessages {
  readonly #failures = new LRUCache<string, { count: number; retryAt: number }>({ max: 10_000 });
  readonly #services: Services;
  readonly #writer: LiveWriter;

  constructor(services: Services) {
    this.#services = services;
    this.#writer = new LiveWriter(services.tasks);
  }

  /** Shows the saved state soon, if the message is out of date. */
  refresh<Message extends LiveMessage>(source: LiveSource<Message>, id: string): void {
    const { channels, monotonic, now, tasks } = this.#services;
    this.#writer.request(keyOf(source, id), async () => {
      const askedAt = monotonic();
      const messageId = await channels.inTurn(source.name, async () => {
        // A bot that stops still shows a last move, but leaves a backlog to its next start.
        const isBacklog = monotonic() - askedAt > BACKLOG_AFTER_MS;
        return tasks.stopping && isBacklog ? null : this.#draw(source, id);
      });
      if (messageId && now() - SnowflakeUtil.timestampFrom(messageId) > HOUR) {
        await tasks.pause(OLD_MESSAGE_EXTRA_PAUSE_MS);
      }
    });
  }

  /** For a tick: picks up what a failure, a restart or another process has left out of date. */
  async refreshOutdated<Message extends LiveMessage>(source: LiveSource<Message>): Promise<void> {
    const { monotonic, shards } = this.#services;
    for (const { id, guildId } of await source.outdated()) {
      const key = keyOf(source, id);
      const isDue = (this.#failures.get(key)?.retryAt ?? 0) <= monotonic();
      if (isDue && owns(shards, guildId) && !this.#writer.isBusy(key)) this.refresh(source, id);
    }
  }

  /** Gives the id of the message, if it has brought one up to date. */
  async #draw<Message extends LiveMessage>(
    source: LiveSource<Message>,
    id: string,
  ): Promise<string | null> {
    const { log, monotonic, now, shards } = this.#services;
    const key = keyOf(source, id);
    const message = await source.load(id);
    // A message has one writer, so another process's is left to that process's tick.
    if (!message || message.redrawAt === null || !owns(shards, message.guildId)) return null;

    let { messageId } = message;
    try {
      messageId = await deliver(this.#services, source, message);
    } catch (err) {
      const count = this.#failures.get(key)?.count ?? 0;
      if (count === 0) log.warn({ err, message: key }, 'Could not show a message');
      const isHopeless =
        hasCode(err, RESTJSONErrorCodes.UnknownChannel) ||
        (count > 0 && now() - message.redrawAt > GIVE_UP_AFTER_MS);
      if (!isHopeless) {
        const pause = retryPause(BACK_OFF, count);
        this.#failures.set(key, { count: count + 1, retryAt: monotonic() + pause });
        return null;
      }
    }
    this.#failures.delete(key);
    await source.save(message, { messageId, posting: 0, redrawAt: null });
    return messageId;
  }
}

function keyOf({ name }: { name: string }, id: string): string {
  return `${name}:${id}`;
}
