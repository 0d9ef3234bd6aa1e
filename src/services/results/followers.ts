import { retryPause } from '../../core/back-off.ts';
import { isRefusal } from '../../discord/errors.ts';
import { inTurns } from '../../runtime/in-turns.ts';
import {
  addMarks,
  clearMark,
  LONGEST_DELAY_MS,
  type Mark,
  marksDue,
  postponeMark,
  queuesDue,
} from '../../store/ledger/marks.ts';
import { findMessage, type ResultMessage } from '../../store/ledger/messages.ts';
import type { Outdated } from '../../store/ledger/slots.ts';
import type { Server } from '../../store/servers.ts';
import type { Db } from '../../store/tables.ts';
import type { Services } from '../services.ts';

const MARKS_AT_ONCE = 10;
const BACK_OFF = { firstMs: 1000, longestMs: LONGEST_DELAY_MS };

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
 * is retried, unless Discord refused it.
 */
export type Follower = MessageFollower | DayFollower;

type Queue = Pick<Mark, 'guildId' | 'follower'>;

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
      queues.push(queue);
    }
    return queues;
  }

  /** Starts on whatever is due, such as retries and what a restart left undone. */
  async startDue(): Promise<void> {
    const { db, now } = this.#services;
    this.start(await queuesDue(db, now()));
  }

  start(queues: readonly Queue[]): void {
    for (const queue of queues) {
      const follower = this.#followers.get(queue.follower);
      if (!follower) continue;
      const work = { name: `follower ${follower.name}` };
      this.#services.runner.changed(work, queue, () => this.#work(queue, follower));
    }
  }

  async #work(queue: Queue, follower: Follower): Promise<void> {
    const { db, now, tasks } = this.#services;
    const marks = await marksDue(db, queue, now(), MARKS_AT_ONCE);
    for await (const mark of inTurns(marks)) await this.#attempt(follower, mark);
    if (marks.length === MARKS_AT_ONCE && !tasks.stopping) this.start([queue]);
  }

  async #attempt(follower: Follower, mark: Mark): Promise<void> {
    const { db, log, now } = this.#services;
    try {
      if ('onDay' in follower) await follower.onDay(mark.guildId, Number(mark.subject));
      else {
        const message = await findMessage(db, mark.subject);
        if (message) await follower.onMessage(message);
      }
    } catch (err) {
      log.warn({ err, follower: follower.name, server: mark.guildId }, 'Could not follow a result');
      if (!isRefusal(err)) {
        const delay = retryPause(BACK_OFF, mark.attempts);
        return postponeMark(db, mark, now() + delay);
      }
    }
    await clearMark(db, mark);
  }
}
