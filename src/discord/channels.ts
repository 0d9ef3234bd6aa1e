import { createHash } from 'node:crypto';
import {
  type APIMessage,
  type Client,
  DiscordAPIError,
  makeURLSearchParams,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../core/calendar.ts';
import { type ChatMessage, toChatMessage } from './chat.ts';
import { hasCode } from './errors.ts';
import { isHidden, missingInChannel } from './permissions.ts';
import type { Traffic } from './rest.ts';
import { messageRequest, type View } from './view.ts';

export const HISTORY_PAGE = 100;
const SPARE_NONCES = 3;

export interface MessagePlace {
  readonly id: string;
  readonly channelId: string;
}

/** Messages by channel id alone, so that a board can be reached when nothing is cached. */
export class Channels {
  readonly #client: Client;
  readonly #rest: REST;
  readonly #traffic: Traffic;
  /** The refusal of each person who has just turned out to block the bot. */
  readonly #blockedBy = new LRUCache<string, Error>({ max: 1000, ttl: MINUTE });

  constructor(client: Client, rest: REST, traffic: Traffic) {
    this.#client = client;
    this.#rest = rest;
    this.#traffic = traffic;
  }

  get requestsPerSecond(): number {
    return this.#traffic.pace.perSecond;
  }

  /** Whether a second's worth of requests is waiting for Discord's global limit. */
  get isCongested(): boolean {
    return this.#traffic.pace.isCongested;
  }

  /** False where a permission is missing, and where posts are being refused for another reason. */
  mayPost(channelId: string): boolean {
    return (
      missingInChannel(this.#client, channelId, 'post').length === 0 &&
      !this.#traffic.refusals.blocks({ id: channelId, kind: 'POST messages' })
    );
  }

  /** Sending again under the same `key`, within minutes, gives back the first message. */
  async send(channelId: string, key: string, view: View, replyTo?: string): Promise<APIMessage> {
    for (let attempt = 0; ; attempt += 1) {
      const request = messageRequest(view, {
        nonce: createHash('sha256')
          .update(key + '+'.repeat(attempt))
          .digest('hex')
          .slice(0, 25),
        enforce_nonce: true,
        message_reference: replyTo && { message_id: replyTo, fail_if_not_exists: false },
      });
      try {
        return (await this.#restFor(channelId).post(
          Routes.channelMessages(channelId),
          request,
        )) as APIMessage;
      } catch (error) {
        // Discord refuses a nonce whose message has been deleted, so the next attempt has another.
        if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage) || attempt === SPARE_NONCES)
          throw error;
      }
    }
  }

  /** Does nothing where the bot may not reply: refused requests count toward a ban. */
  async reply({ id, channelId }: MessagePlace, view: View): Promise<void> {
    if (missingInChannel(this.#client, channelId, 'reply').length > 0) return;
    await this.send(channelId, `reply:${id}`, view, id);
  }

  /** Says whether the message was still there to be edited. */
  async edit({ id, channelId }: MessagePlace, view: View): Promise<boolean> {
    const route = Routes.channelMessage(channelId, id);
    return unlessGone(this.#restFor(channelId).patch(route, messageRequest(view)));
  }

  /** Says whether the message was still there to be removed. */
  async remove({ id, channelId }: MessagePlace): Promise<boolean> {
    return unlessGone(this.#restFor(channelId).delete(Routes.channelMessage(channelId, id)));
  }

  /** Given the author, it spares Discord the refusals of someone who has blocked the bot. */
  async react(
    { id, channelId, author }: MessagePlace & { readonly author?: { readonly id: string } },
    emoji: string,
    method: 'put' | 'delete' = 'put',
  ): Promise<void> {
    if (missingInChannel(this.#client, channelId, 'react').length > 0) return;
    const known = author && method === 'put' && this.#blockedBy.get(author.id);
    if (known) throw known;
    const route = Routes.channelMessageOwnReaction(channelId, id, encodeURIComponent(emoji));
    await unlessGone(this.#restFor(channelId)[method](route)).catch((error: Error) => {
      const isBlocked = hasCode(error, RESTJSONErrorCodes.ReactionWasBlocked);
      if (author && isBlocked) this.#blockedBy.set(author.id, error);
      throw error;
    });
  }

  /** Newest first. Without Read Message History the page is empty. */
  async history(
    { guildId, channelId }: { guildId: string; channelId: string },
    before?: string,
  ): Promise<ChatMessage[]> {
    const query = makeURLSearchParams({ limit: HISTORY_PAGE, before });
    const page = await this.#restFor(channelId).get(Routes.channelMessages(channelId), { query });
    return (page as APIMessage[]).map((message) =>
      toChatMessage({ ...message, guild_id: guildId }),
    );
  }

  /** True of a private thread that the bot is not in. Only an uncached channel costs a request. */
  isOutOfReach(channelId: string): Promise<boolean> {
    return this.#client.channels.fetch(channelId).then(
      () => false,
      (error: unknown) => hasCode(error, RESTJSONErrorCodes.MissingAccess),
    );
  }

  /** The channel that a thread is in. */
  parentOf(channelId: string): string | undefined {
    const channel = this.#client.channels.cache.get(channelId);
    return channel?.isThread() ? (channel.parentId ?? undefined) : undefined;
  }

  /** For a hidden channel it gives the refusal that Discord would. */
  #restFor(channelId: string): REST {
    if (isHidden(this.#client, channelId)) {
      const code = RESTJSONErrorCodes.MissingAccess;
      const error = { code, message: 'The channel is hidden from the bot' };
      throw new DiscordAPIError(error, code, 403, 'GET', Routes.channel(channelId), {});
    }
    return this.#rest;
  }
}

async function unlessGone(request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) return false;
    throw error;
  }
}
