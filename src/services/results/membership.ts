import { type APIGuildMember, RESTJSONErrorCodes, Routes } from 'discord.js';
import { DAY, MINUTE } from '../../core/calendar.ts';
import { hasCode } from '../../discord/errors.ts';
import { personOf } from '../../discord/people.ts';
import { gameOf } from '../../store/catalogue.ts';
import { rankPuzzle } from '../../store/ledger/ranking.ts';
import { puzzleOf } from '../../store/ledger/slots.ts';
import {
  presentMembers,
  refreshMember,
  setDeparted,
  settleMember,
  takeMembersToCheck,
  unsettledMembers,
} from '../../store/members.ts';
import type { Services } from '../services.ts';
import type { Ledger } from './ledger.ts';

const SHOWN = { everyMs: MINUTE, limit: 25, waitMs: 250 };
const CHECK_ALL_WITHIN_MS = 5 * MINUTE;
const OTHERS = { everyMs: DAY, limit: 100, pauseMs: 1000 };

/**
 * Finds out who has left a server. Discord announces that only under a privileged intent, so
 * members are looked up one by one, and only in servers where somebody looks at a table. Except
 * for an export, none is in a rush, or while requests wait for Discord's global limit.
 */
export class Membership {
  readonly #services: Services;
  readonly #ledger: Ledger;

  constructor(services: Services, ledger: Ledger) {
    this.#services = services;
    this.#ledger = ledger;
  }

  /** For a tick: has crowns, placings and standing messages follow those who have left or come back. */
  async settleDue(): Promise<void> {
    const { db, runner } = this.#services;
    for (const { departed, ...member } of await unsettledMembers(db)) {
      runner.due({ name: 'departure' }, { guildId: member.guildId }, async () => {
        await this.#ledger.changeEachSlot(member, async (tx, slot, outdated) => {
          await rankPuzzle(tx, puzzleOf(slot), await gameOf(tx, slot));
          outdated.days.add(slot.day);
        });
        await settleMember(db, member, departed);
      });
    }
  }

  /** Looks up every member, for as long as a manager can be kept waiting. */
  async checkAll(guildId: string): Promise<void> {
    const { db, monotonic, tasks } = this.#services;
    const until = monotonic() + CHECK_ALL_WITHIN_MS;
    for (const userId of await presentMembers(db, guildId)) {
      if (monotonic() > until || tasks.stopping) return;
      await this.#lookUp(guildId, userId);
    }
  }

  /**
   * Looks up people who are about to be shown, and says whether any was found to have left.
   * It waits only briefly: a later answer serves the next table.
   */
  async checkShown(guildId: string, userIds: readonly string[]): Promise<boolean> {
    const { tasks } = this.#services;
    if (userIds.length === 0 || this.#isBotBusy) return false;
    const due = await this.#take(
      guildId,
      SHOWN.everyMs,
      SHOWN.limit,
      userIds.slice(0, SHOWN.limit),
    );
    let hasLeft = false;
    const lookUps = Promise.all(
      due.map(async (userId) => {
        if (!(await this.#lookUp(guildId, userId))) hasLeft = true;
      }),
    );
    tasks.start('membership', () => lookUps);
    await Promise.race([lookUps, tasks.pause(SHOWN.waitMs)]);
    return hasLeft;
  }

  /** Slowly looks up some of those who are further down a long table. */
  checkOthers(guildId: string): void {
    const { runner, tasks } = this.#services;
    runner.due({ name: 'membership' }, { guildId }, async () => {
      for (let count = 0; count < OTHERS.limit; count++) {
        await tasks.pause(OTHERS.pauseMs);
        if (tasks.stopping || this.#isBotBusy) return;
        const [userId] = await this.#take(guildId, OTHERS.everyMs, 1);
        if (!userId) return;
        await this.#lookUp(guildId, userId);
      }
    });
  }

  get #isBotBusy(): boolean {
    return this.#services.channels.isCongested || this.#services.rush.isOn;
  }

  #take(
    guildId: string,
    everyMs: number,
    limit: number,
    among?: readonly string[],
  ): Promise<string[]> {
    const { db, now } = this.#services;
    return takeMembersToCheck(db, guildId, { now: now(), everyMs, limit, among });
  }

  /** Says whether they are a member. Without an answer from Discord, they are taken to be. */
  async #lookUp(guildId: string, userId: string): Promise<boolean> {
    const { db, log, rest } = this.#services;
    try {
      const member = (await rest.get(Routes.guildMember(guildId, userId))) as APIGuildMember;
      await refreshMember(db, guildId, personOf(member.user, { ...member, guild_id: guildId }));
    } catch (err) {
      if (hasCode(err, RESTJSONErrorCodes.UnknownMember, RESTJSONErrorCodes.UnknownUser)) {
        await setDeparted(db, guildId, userId, 1);
        return false;
      }
      log.warn({ err, server: guildId }, 'Could not look up a member');
    }
    return true;
  }
}
