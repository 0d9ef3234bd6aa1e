import { inBatches } from '../../core/batches.ts';
import { inTurns } from '../../runtime/in-turns.ts';
import { slotsOfPlayer } from '../../store/ledger/claims.ts';
import { addRuling, EVERY_PUZZLE, liftRulings, type Ruling } from '../../store/ledger/rulings.ts';
import { dropResults, settle } from '../../store/ledger/settle.ts';
import { type Slot, slotOf } from '../../store/ledger/slots.ts';
import type { Db } from '../../store/tables.ts';
import type { Ledger } from './ledger.ts';

type Member = Pick<Slot, 'guildId' | 'userId'>;

/** Keeps each transaction short, as SQLite makes every other player wait for it. */
const SLOTS_AT_ONCE = 25;

/** Moderators' decisions. They leave the claims alone, so each can be undone. */
export class Moderation {
  readonly #db: Db;
  readonly #ledger: Ledger;

  constructor(db: Db, ledger: Ledger) {
    this.#db = db;
    this.#ledger = ledger;
  }

  void(slot: Slot): Promise<void> {
    return this.#ledger.change(slot.guildId, async (tx, outdated) => {
      await addRuling(tx, slotOf(slot));
      await settle(tx, slot, outdated);
    });
  }

  exclude(member: Member): Promise<void> {
    return this.#ledger.change(member.guildId, async (tx, outdated) => {
      await addRuling(tx, { ...member, ...EVERY_PUZZLE });
      await dropResults(tx, member, outdated);
    });
  }

  /** Gives the rulings that it lifted. If a restart cuts it short, running it again finishes it. */
  async restore(member: Member): Promise<Ruling[]> {
    const lifted = await this.#ledger.change(member.guildId, (tx) => liftRulings(tx, member));
    const slots = await slotsOfPlayer(this.#db, member);
    for await (const batch of inTurns(inBatches(slots, SLOTS_AT_ONCE))) {
      await this.#ledger.change(member.guildId, async (tx, outdated) => {
        for (const slot of batch) await settle(tx, slot, outdated);
      });
    }
    return lifted;
  }
}
