import { inBatches } from '../../core/batches.ts';
import { ALL_TIME } from '../../core/calendar.ts';
import { inTurns } from '../../runtime/in-turns.ts';
import { slotsOfPlayer } from '../../store/ledger/claims.ts';
import { type Outdated, SLOTS_AT_ONCE, type Slot } from '../../store/ledger/slots.ts';
import { outdateRatings } from '../../store/margins.ts';
import { changeServer, loadServer } from '../../store/servers.ts';
import { outdateShowing, outdateShowingRounds } from '../../store/standing-messages.ts';
import { type Db, NO_SERVER } from '../../store/tables.ts';
import { outdateTitles } from '../../store/title-reviews.ts';
import type { StandingMessages } from '../live/standing.ts';
import type { Services } from '../services.ts';
import type { Followers } from './followers.ts';

type Change<Value> = (tx: Db, outdated: Outdated) => Promise<Value>;

/** Runs each change to a server's claims in one transaction with the marks on what it outdates. */
export class Ledger {
  readonly #services: Services;
  readonly #followers: Followers;
  readonly #standing: StandingMessages;

  constructor(services: Services, followers: Followers, standing: StandingMessages) {
    this.#services = services;
    this.#followers = followers;
    this.#standing = standing;
  }

  /** Given a transaction, the change becomes part of it, and what follows it waits for a tick. */
  async change<Value>(
    guildId: string,
    change: Change<Value>,
    db = this.#services.db,
  ): Promise<Value> {
    const apply = async (tx: Db) => {
      // Writing the server's row locks it, so that PostgreSQL settles one change there at a time.
      const server = await (guildId === NO_SERVER
        ? loadServer(tx, guildId)
        : changeServer(tx, guildId, {}));
      const outdated: Outdated = { messageIds: new Set(), days: new Set() };
      const value = await change(tx, outdated);
      await outdateRatings(tx, guildId, outdated.days);
      if (outdated.days.size > 0) await outdateTitles(tx, guildId, Math.min(...outdated.days));
      return {
        value,
        queues: await this.#followers.mark(tx, server, outdated),
        messages: await outdateShowing(tx, guildId, outdated, this.#services.now()),
      };
    };
    if (db.isTransaction) return (await apply(db)).value;
    const { value, queues, messages } = await db.transaction().execute(apply);
    for (const queue of queues) this.#followers.start(queue);
    for (const message of messages) this.#standing.refresh(message);
    return value;
  }

  /** Goes through a player's whole history in short transactions, the newest days first. */
  async changeEachSlot(
    member: Pick<Slot, 'guildId' | 'userId'>,
    change: (tx: Db, slot: Slot, outdated: Outdated) => Promise<void>,
  ): Promise<void> {
    const slots = (await slotsOfPlayer(this.#services.db, member)).sort((a, b) => b.day - a.day);
    for await (const batch of inTurns(inBatches(slots, SLOTS_AT_ONCE))) {
      await this.change(member.guildId, async (tx, outdated) => {
        for (const slot of batch) await change(tx, slot, outdated);
      });
    }
    // Their scores in rounds fill no slot, and count toward titles and champions too.
    const { db, now } = this.#services;
    await outdateTitles(db, member.guildId, ALL_TIME.first);
    await outdateShowingRounds(db, member, now());
  }
}
