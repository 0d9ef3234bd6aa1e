import { RESTJSONErrorCodes, SnowflakeUtil } from 'discord.js';
import { DAY, HOUR } from '../../core/calendar.ts';
import { hasCode } from '../../discord/errors.ts';
import type { Attempt, Work } from '../../runtime/runner.ts';
import type { Services } from '../services.ts';
import { deliver } from './deliver.ts';
import type { LiveMessage, LiveSource } from './source.ts';

const GIVE_UP_AFTER_MS = 2 * DAY;
const EDIT_PAUSE_MS = 1000;
/** Discord allows about three edits in six seconds to messages over an hour old. */
const OLD_MESSAGE_EXTRA_PAUSE_MS = 1100;

/**
 * Keeps messages showing what the database holds, through failures and restarts. A message has one
 * write in flight, as overlapping edits can land out of order.
 */
export class LiveMessages {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Shows the saved state soon, if the message is out of date. */
  refresh<Message extends LiveMessage>(
    source: LiveSource<Message>,
    { id, guildId }: Pick<LiveMessage, 'id' | 'guildId'>,
  ): void {
    this.#services.runner.changed(this.#workOf(source), { id, guildId }, (attempt) =>
      this.#draw(source, id, attempt),
    );
  }

  /** For a tick: picks up what a failure, a restart or another process has left out of date. */
  pickUp<Message extends LiveMessage>(
    source: LiveSource<Message>,
    { id, guildId }: Pick<LiveMessage, 'id' | 'guildId'>,
  ): void {
    this.#services.runner.due(this.#workOf(source), { id, guildId }, (attempt) =>
      this.#draw(source, id, attempt),
    );
  }

  /** A second's worth at once: pictures drawn long before Discord takes them would arrive stale. */
  #workOf({ name }: { name: string }): Work {
    const { channels } = this.#services;
    const atOnce = channels.requestsPerSecond;
    return { name, atOnce, areAllSlow: () => channels.isCongested };
  }

  /** While a thread stays closed, a retry would only draw and upload the picture to be refused. */
  async #checkThread({ channelId, messageId }: LiveMessage): Promise<void> {
    const channel = await this.#services.client.channels.fetch(channelId).catch(() => null);
    // A new message reopens an archived thread, and an edit does not.
    const isClosed = channel?.isThread() && (channel.locked || (channel.archived && messageId));
    if (isClosed) throw new Error('The thread is closed');
  }

  async #draw<Message extends LiveMessage>(
    source: LiveSource<Message>,
    id: string,
    { failures, restAfterwards }: Attempt,
  ): Promise<void> {
    const { log, now } = this.#services;
    const message = await source.load(id);
    if (!message || message.redrawAt === null) return;
    restAfterwards(EDIT_PAUSE_MS);
    let { messageId } = message;
    try {
      if (failures > 0) await this.#checkThread(message);
      messageId = await deliver(this.#services, source, message);
    } catch (err) {
      const isHopeless =
        hasCode(err, RESTJSONErrorCodes.UnknownChannel) ||
        (failures > 0 && now() - message.redrawAt > GIVE_UP_AFTER_MS);
      if (!isHopeless) throw err;
      log.warn({ err, kind: source.name, id }, 'Gave up on showing a message');
    }
    await source.save(message, { messageId, posting: 0, redrawAt: null });
    if (messageId && now() - SnowflakeUtil.timestampFrom(messageId) > HOUR) {
      restAfterwards(OLD_MESSAGE_EXTRA_PAUSE_MS);
    }
  }
}
