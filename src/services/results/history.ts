import { SnowflakeUtil } from 'discord.js';
import { compareIds } from '../../core/claims.ts';
import { HISTORY_PAGE } from '../../discord/channels.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { unlessRefused } from '../../discord/errors.ts';
import { missingInChannel } from '../../discord/permissions.ts';
import { inTurns } from '../../runtime/in-turns.ts';
import { messagesWithClaims } from '../../store/ledger/claims.ts';
import {
  findMessages,
  gamesNewInChannel,
  latestMessageId,
  messageIdsBetween,
} from '../../store/ledger/messages.ts';
import { historyClosedAt } from '../../store/ledger/readings.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Services } from '../services.ts';
import type { Ledger } from './ledger.ts';
import { enterMessage, withdrawMessage } from './messages.ts';
import type { MessageReader, Reading, Statement } from './reader.ts';

/** To wait between pages, which leaves most of the bot's request allowance to the games. */
export const PAGE_PAUSE_MS = 100;

export interface PageRequest {
  readonly reader: MessageReader;
  readonly channelId: string;
  /** Null for the newest page. */
  readonly beforeId: string | null;
  /**
   * `changed` passes over known messages that were not edited since, and a `game` over the results
   * of all others. Both pass over closed history.
   */
  readonly rereads: 'all' | 'changed' | { readonly game: string };
  /** Messages sent before this moment are left alone, and end the reading. */
  readonly since?: number;
}

export interface Page {
  readonly messages: readonly ChatMessage[];
  readonly oldestId: string | null;
  readonly isLast: boolean;
  /** The game of each result found: one a player and puzzle, however often it was posted. */
  readonly games: readonly string[];
  /** How many more results the messages held, which add nothing to the tables. */
  readonly skipped: number;
}

/** Makes the claims what a channel's history says they are. Catch-up and import both use it. */
export class History {
  readonly #services: Services;
  readonly #ledger: Ledger;

  constructor(services: Services, ledger: Ledger) {
    this.#services = services;
    this.#ledger = ledger;
  }

  /** Undefined if the bot may not read the channel, or the channel is gone. */
  async readPage(request: PageRequest): Promise<Page | undefined> {
    const { channels, client, db } = this.#services;
    const { reader, channelId, beforeId, since = 0 } = request;
    const place = { guildId: reader.server.guildId, channelId };
    // Without Read Message History, Discord answers as if the channel had ended.
    const mayRead = (): boolean => missingInChannel(client, channelId, 'read').length === 0;
    if (!mayRead()) return undefined;
    const newest = beforeId ? SnowflakeUtil.timestampFrom(beforeId) : Number.MAX_SAFE_INTEGER;
    // Looked up before the request, so that a card posted meanwhile is not taken for deleted.
    const latestKnownId = beforeId ?? (await latestMessageId(db, place.guildId));
    const fetched = await unlessRefused(channels.history(place, beforeId ?? undefined));
    if (!fetched || !mayRead()) return undefined;

    const page = fetched.filter(({ sentAt }) => sentAt >= since);
    const isLast = page.length < HISTORY_PAGE;
    const oldest = isLast ? undefined : page.at(-1);
    // An empty page proves something only where the cache shows that the bot may read it.
    const isConclusive =
      fetched.length > 0 || client.channels.cache.get(channelId)?.isVoiceBased() === false;
    if (latestKnownId && isConclusive) {
      const stored = await messageIdsBetween(db, place, oldest?.sentAt ?? since, newest);
      const present = new Set([beforeId, ...page.map(({ id }) => id)]);
      const isOnPage = (id: string): boolean =>
        compareIds(id, latestKnownId) <= 0 && compareIds(id, oldest?.id ?? '') >= 0;
      await this.withdraw(stored.filter((id) => isOnPage(id) && !present.has(id)));
    }
    const found = await this.#enter(page, request);
    return { ...found, messages: page, oldestId: page.at(-1)?.id ?? beforeId, isLast };
  }

  async withdraw(messageIds: readonly string[]): Promise<void> {
    const { db, now } = this.#services;
    if (messageIds.length === 0) return;
    const known = [
      ...(await findMessages(db, messageIds)),
      ...(await messagesWithClaims(db, messageIds)),
    ];
    for await (const [id, guildId] of inTurns(new Map(known.map((row) => [row.id, row.guildId])))) {
      await this.#ledger.change(guildId, (tx, outdated) =>
        withdrawMessage({ tx, outdated, now: now() }, id),
      );
    }
  }

  async #enter(
    page: readonly ChatMessage[],
    { reader, rereads }: PageRequest,
  ): Promise<Pick<Page, 'games' | 'skipped'>> {
    const { client, db, now } = this.#services;
    const ids = page.map(({ id }) => id);
    const known = new Map((await findMessages(db, ids)).map((row) => [row.id, row]));
    const games: string[] = [];
    const only = typeof rereads === 'object' ? rereads.game : undefined;
    let skipped = 0;
    for await (const message of inTurns(page)) {
      const row = known.get(message.id);
      // A card of /wordle share has claims and no text.
      if (message.author.id === client.user?.id) continue;
      if (rereads === 'changed' && row?.editedAt === (message.editedAt ?? null)) continue;
      const stated = reader.gamesIn(message);
      if (only ? !stated.includes(only) : stated.length === 0 && !row && !message.editedAt)
        continue;
      const read = await reader.read(message);
      const reading = rereads === 'all' ? read : await this.#withinLimits(read, message, only);
      await this.#ledger.change(reader.server.guildId, (tx, outdated) =>
        enterMessage({ tx, outdated, now: now() }, message, reading, { live: false }),
      );
      const counted = await gamesNewInChannel(db, message);
      games.push(...counted);
      skipped += Math.max(0, stated.length - counted.length);
    }
    return { games, skipped };
  }

  /** What was written while nothing was to be recorded, or has been deleted since, stays out. */
  async #withinLimits(reading: Reading, message: ChatMessage, only?: string): Promise<Reading> {
    const { guildId = NO_SERVER, editedAt, sentAt } = message;
    const statements: Statement[] = [];
    for (const statement of reading.statements) {
      const closedAt = await historyClosedAt(this.#services.db, [guildId, statement.person.id]);
      const isClosed = closedAt !== undefined && (editedAt ?? sentAt) <= closedAt;
      const isOther = only !== undefined && statement.result.game.id !== only;
      statements.push(isClosed || isOther ? { ...statement, mayBeNew: false } : statement);
    }
    return { ...reading, statements };
  }
}
