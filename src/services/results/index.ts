import { setImmediate as nextTurn } from 'node:timers/promises';
import { SnowflakeUtil } from 'discord.js';
import { DAY } from '../../core/calendar.ts';
import type { Result } from '../../core/dailies/index.ts';
import type { Person } from '../../core/person.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { unlessRefused } from '../../discord/errors.ts';
import { Limiter } from '../../runtime/limiter.ts';
import { fileImportsUnderWay } from '../../store/file-imports.ts';
import type { Game } from '../../store/games.ts';
import { importsIn } from '../../store/imports.ts';
import { addClaim, claimRow, claimsOfMessage } from '../../store/ledger/claims.ts';
import { findMessage } from '../../store/ledger/messages.ts';
import { forgetSomeResults, serversWithClaimsOf } from '../../store/ledger/personal.ts';
import { closeHistory, oweReading } from '../../store/ledger/readings.ts';
import type { Outdated } from '../../store/ledger/slots.ts';
import { rememberMember } from '../../store/members.ts';
import { deletePerson } from '../../store/personal-data.ts';
import type { Player } from '../../store/players.ts';
import { loadServer, type Server } from '../../store/servers.ts';
import { emptyLog } from '../../store/sweeping.ts';
import { type Db, NO_SERVER } from '../../store/tables.ts';
import type { StandingMessages } from '../live/standing.ts';
import type { Services } from '../services.ts';
import { Backlog } from './backlog.ts';
import type { Catalogues } from './catalogues.ts';
import { FileImports } from './file-imports.ts';
import { type Follower, Followers } from './followers.ts';
import { GameManagement } from './game-management.ts';
import { History, type Page, type PageRequest } from './history.ts';
import { Ledger } from './ledger.ts';
import { Membership } from './membership.ts';
import { enterMessage } from './messages.ts';
import { Moderation } from './moderation.ts';
import { resultOf } from './played.ts';
import { holdsResults, MessageReader } from './reader.ts';
import { enterShare, judgeShare, type SharedCard, type SharedResult } from './shares.ts';
import { ResultTables } from './tables.ts';

/** Long enough for the month that a recap may crown a champion of. */
const RECENT_MS = 35 * DAY;
const FIRST_READING_MS = 2 * DAY;

/** Who hands in a result, and where. An interaction's context is one. */
export interface Claimant {
  readonly person: Person;
  readonly player: Player;
  readonly server: Server;
  readonly channelId: string;
  readonly today: number;
}

/** The one way in for results, from any source, and the place to follow them from. */
export class Results {
  readonly backlog: Backlog;
  readonly fileImports: FileImports;
  readonly moderation: Moderation;
  readonly membership: Membership;
  readonly tables: ResultTables;
  readonly management: GameManagement;
  /** A paste takes milliseconds of the bot's thread, so a burst of them lets moves in between. */
  readonly #pastes = new Limiter({ atOnce: 2, slowAfterMs: 50 });
  readonly #services: Services;
  readonly #catalogues: Catalogues;
  readonly #followers: Followers;
  readonly #ledger: Ledger;
  readonly #history: History;

  constructor(services: Services, standing: StandingMessages, catalogues: Catalogues) {
    this.#catalogues = catalogues;
    this.#services = services;
    this.#followers = new Followers(services);
    this.#ledger = new Ledger(services, this.#followers, standing);
    this.#history = new History(services, this.#ledger);
    this.membership = new Membership(services, this.#ledger);
    this.tables = new ResultTables(services, this.#ledger, this.membership);
    this.management = new GameManagement(services, this.#ledger, catalogues);
    this.backlog = new Backlog(services);
    this.fileImports = new FileImports(services, this.#ledger);
    this.moderation = new Moderation(this.#ledger);
  }

  /** To be called from a feature's `prepare`. */
  follow(follower: Follower): void {
    this.#followers.add(follower);
  }

  async tick(): Promise<void> {
    await this.#followers.startDue();
    await this.membership.settleDue();
  }

  /** False while a server's recent results may be incomplete: a catch-up or an import is at them. */
  async isCaughtUp(guildId: string): Promise<boolean> {
    const { db, now } = this.#services;
    if (this.backlog.isBehind(guildId)) return false;
    if ((await fileImportsUnderWay(db, guildId)).length > 0) return false;
    return (await importsIn(db, guildId)).every(({ state, threadId, beforeId }) => {
      const reached = threadId ?? beforeId;
      const isPastRecent = reached && now() - SnowflakeUtil.timestampFrom(reached) > RECENT_MS;
      return state !== 'reading' || isPastRecent;
    });
  }

  /** Has the last two days of the tracked channels read, so that a new server's first recap is right. */
  async readRecent(guildId: string): Promise<void> {
    const { db, now } = this.#services;
    await oweReading(db, { guildId, since: now() - FIRST_READING_MS });
    this.backlog.add(guildId);
  }

  /** A thread or a forum post is tracked where its parent is. */
  async isTracked({ tracking, trackingChannelId }: Server, channelId: string): Promise<boolean> {
    if (!tracking) return false;
    if (trackingChannelId === null || trackingChannelId === channelId) return true;
    // An archived thread is not in the cache.
    const channel = await unlessRefused(this.#services.client.channels.fetch(channelId));
    return channel?.isThread() === true && channel.parentId === trackingChannelId;
  }

  /** For a message that has just been posted or edited. */
  recordMessage(message: ChatMessage): Promise<void> {
    const { db, now } = this.#services;
    const guildId = message.guildId ?? NO_SERVER;
    return this.#inTurn(guildId, message.channelId, async () => {
      const isRecorded =
        (await findMessage(db, message.id)) !== undefined ||
        (await claimsOfMessage(db, message.id)).length > 0;
      if (!isRecorded && !holdsResults(this.#catalogues, message)) return;
      const server = await loadServer(db, guildId);
      if (!server.tracking) await closeHistory(db, guildId, message.editedAt ?? message.sentAt);
      // A result that counts follows its message, also where new pastes are no longer read.
      if (!isRecorded && !(await this.isTracked(server, message.channelId))) return;
      const reading = await new MessageReader(
        { ...this.#services, catalogues: this.#catalogues },
        server,
      ).read(message);
      await this.#ledger.change(guildId, (tx, outdated) =>
        enterMessage({ tx, outdated, now: now() }, message, reading, { live: true }),
      );
    });
  }

  withdrawMessages(channelId: string, messageIds: readonly string[]): Promise<void> {
    return this.#inOrder(channelId, () => this.#history.withdraw(messageIds));
  }

  /** Brings the claims into line with one page of a channel's history, newest first. */
  readPage(request: PageRequest): Promise<Page | undefined> {
    return this.#inOrder(request.channelId, () => this.#history.readPage(request));
  }

  /** Deletes all of a player's data, and has what shows it updated or taken down. */
  async forgetPlayer(userId: string): Promise<void> {
    const { db, now } = this.#services;
    // First, so that a catch-up which is under way does not add what is being deleted.
    await closeHistory(db, userId, now());
    for (const guildId of await serversWithClaimsOf(db, userId)) {
      const forgetSome = (tx: Db, outdated: Outdated): Promise<boolean> =>
        forgetSomeResults(tx, { guildId, userId }, outdated);
      while (await this.#ledger.change(guildId, forgetSome)) await nextTurn();
    }
    await deletePerson(db, userId, now());
    await emptyLog(db);
  }

  /**
   * A finished daily game counts for its player, and in each server where they finish, open or
   * share it. Other games are ignored. Pass the transaction that saves the game, if there is one.
   */
  async recordPlayed({ person, player, server }: Claimant, game: Game, tx?: Db): Promise<void> {
    const result = resultOf(game);
    if (!result) return;
    for (const guildId of new Set([NO_SERVER, player.optedOut ? NO_SERVER : server.guildId])) {
      const claim = claimRow({ guildId, userId: person.id, messageId: '' }, 'played', result);
      await this.#ledger.change(
        guildId,
        async (db, outdated) => {
          if (guildId !== NO_SERVER) await rememberMember(db, guildId, person);
          await addClaim(db, claim, outdated);
        },
        tx,
      );
    }
  }

  /** What would come of `verifiedResults` that were given to a command. It records nothing. */
  async judgeShare(claimant: Claimant, results: readonly Result[]): Promise<SharedResult[]> {
    const { person, player, server, channelId, today } = claimant;
    if (player.optedOut || !(await this.isTracked(server, channelId))) {
      const uncounted = player.optedOut ? 'optedOut' : 'untracked';
      return results.map((result) => ({ ...result, uncounted }));
    }
    const sharer = { guildId: server.guildId, userId: person.id, today };
    return Promise.all(results.map((result) => judgeShare(this.#services.db, sharer, result)));
  }

  /** For when the card of a judged share is up. */
  async recordShare(
    { person, server: { guildId } }: Claimant,
    card: SharedCard,
    results: readonly SharedResult[],
  ): Promise<void> {
    const claims = results.flatMap(({ claim }) => claim ?? []);
    if (claims.length === 0) return;
    await this.#ledger.change(guildId, (tx, outdated) =>
      enterShare({ tx, outdated }, { guildId, person }, card, claims),
    );
  }

  #inTurn(guildId: string, channelId: string, job: () => Promise<void>): Promise<void> {
    return this.#inOrder(channelId, () => this.#pastes.run(guildId, job));
  }

  /** Keeps a paste, its edit, its deletion and a rereading of it in order, apart from moves. */
  #inOrder<Value>(channelId: string, job: () => Promise<Value>): Promise<Value> {
    return this.#services.queues.run(`results:${channelId}`, job);
  }
}
