import { addRuling, EVERY_PUZZLE, liftRulings, type Ruling } from '../../store/ledger/rulings.ts';
import { settle } from '../../store/ledger/settle.ts';
import { type Slot, slotOf } from '../../store/ledger/slots.ts';
import type { Ledger } from './ledger.ts';

type Member = Pick<Slot, 'guildId' | 'userId'>;

/**
 * Moderators' decisions. They leave the claims alone, so each can be undone. If a restart cuts one
 * short, running it again finishes it.
 */
export class Moderation {
  readonly #ledger: Ledger;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  void(slot: Slot): Promise<void> {
    return this.#ledger.change(slot.guildId, async (tx, outdated) => {
      await addRuling(tx, slotOf(slot));
      await settle(tx, slot, outdated);
    });
  }

  async exclude(member: Member): Promise<void> {
    await this.#ledger.change(member.guildId, (tx) =>
      addRuling(tx, { ...member, ...EVERY_PUZZLE }),
    );
    await this.#ledger.changeEachSlot(member, settle);
  }

  /** Gives the rulings that it lifted. */
  async restore(member: Member): Promise<Ruling[]> {
    const lifted = await this.#ledger.change(member.guildId, (tx) => liftRulings(tx, member));
    await this.#ledger.changeEachSlot(member, settle);
    return lifted;
  }
}
