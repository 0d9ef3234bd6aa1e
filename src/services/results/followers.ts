import { DAY, MINUTE } from '../../core/calendar.ts';
import { inTurns } from '../../runtime/in-turns.ts';
import {
  addMarks,
  clearMark,
  failMark,
  type Mark,
  marksIn,
  type Queue,
  queuesWithMarks,
} from '../../store/ledger/marks.ts';
import { findMessage, type ResultMessage } from '../../store/ledger/messages.ts';
import type { Outdated } from '../../store/ledger/slots.ts';
import type { Server } from '../../store/servers.ts';
import type { Db } from '../../store/tables.ts';
import type { Services } from '../services.ts';

const MARKS_AT_ONCE = 10;
const RETRIES_AT_ONCE = 200;
const RETRY = { firstMs: 1000, longestMs: 5 * MINUTE };
const GIVE_UP_AFTER_MS = 2 * DAY;

interface Subscription {
  /** Stored with the follower's marks. */
  readonly name: string;
  /** Whether to store marks for this server at all. By default, yes. */
  wants?(server: Server): boolean;
}

interface MessageFollower extends Subscription {
  /** The message was posted, edited or deleted, or one of its claims began or ceased to count. */
  onMessage(message: ResultMessage): Promise<void>;
}

interface DayFollower extends Subscription {
  /** A result of that day was added, changed or withdrawn. */
  onDay(guildId: string, day: number): Promise<void>;
}

/**
 * Keeps something up to date with the results. It is called at least once after each change, also
 * across a restart, so it should read the present state and be safe to repeat. A call that throws
 * is retried for two days.
 */
export type Follower = MessageFollower | DayFollower;

/** Stores what each follower has to do, and has it done: one job at a time in each server. */
export class Followers {
  readonly #followers = new Map<string, Follower>();
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  add(follower: Follower): void {
    this.#followers.set(follower.name, follower);
  }

  /** To be called in the transaction that made the change. Gives the queues that got work. */
  async mark(tx: Db, server: Server, { messageIds, days }: Outdated): Promise<Queue[]> {
    const queues: Queue[] = [];
    for (const follower of this.#followers.values()) {
      const subjects = 'onDay' in follower ? [...days].map(String) : [...messageIds];
      if (subjects.length === 0 || follower.wants?.(server) === false) continue;
      const queue = { guildId: server.guildId, follower: follower.name };
      const keys = subjects.map((subject) => ({ ...queue, subject }));
      await addMarks(tx, keys, this.#services.now());
      queues.push({ ...queue, failed: 0 });
    }
    return queues;
  }

  /** Starts on whatever is due, such as retries and what a restart left undone. */
  async startDue(): Promise<void> {
    for (const queue of await queuesWithMarks(this.#services.db)) this.start(queue);
  }

  start(queue: Queue): void {
    const { runner } = this.#services;
    const follower = this.#followers.get(queue.follower);
    if (!follower) return;
    const name = `follower ${follower.name}`;
    if (queue.failed) {
      runner.due({ name: `${name} again`, backOff: RETRY }, queue, () =>
        this.#retry(queue, follower),
      );
    } else runner.changed({ name }, queue, () => this.#work(queue, follower));
  }

  async #work(queue: Queue, follower: Follower): Promise<void> {
    const { db, tasks } = this.#services;
    const marks = await marksIn(db, queue, MARKS_AT_ONCE);
    for await (const mark of inTurns(marks)) {
      await this.#follow(follower, mark).catch(() => failMark(db, mark));
    }
    if (marks.length === MARKS_AT_ONCE && !tasks.stopping) this.start(queue);
  }

  /** Tries each mark once more, and throws if any is left, so that the runner backs off. */
  async #retry(queue: Queue, follower: Follower): Promise<void> {
    const { db, now, tasks } = this.#services;
    const errors: unknown[] = [];
    for await (const mark of inTurns(await marksIn(db, queue, RETRIES_AT_ONCE))) {
      if (tasks.stopping) return;
      await this.#follow(follower, mark).catch(async (error: unknown) => {
        if (now() - mark.markedAt > GIVE_UP_AFTER_MS) await clearMark(db, mark);
        else errors.push(error);
      });
    }
    if (errors.length > 0) throw errors[0];
  }

  async #follow(follower: Follower, mark: Mark): Promise<void> {
    const { db } = this.#services;
    if ('onDay' in follower) await follower.onDay(mark.guildId, Number(mark.subject));
    else {
      const message = await findMessage(db, mark.subject);
      if (message) await follower.onMessage(message);
    }
    await clearMark(db, mark);
  }
}
