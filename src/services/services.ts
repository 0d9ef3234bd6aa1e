import type { Client, REST } from 'discord.js';
import type { Logger } from 'pino';
import type { Random } from '../core/word-choice.ts';
import type { Application } from '../discord/application.ts';
import type { Channels } from '../discord/channels.ts';
import type { FloodGuard } from '../discord/flood-guard.ts';
import type { Reactions } from '../discord/reactions.ts';
import type { Queues } from '../runtime/queues.ts';
import type { Runner } from '../runtime/runner.ts';
import type { Rush } from '../runtime/rush.ts';
import type { Shards } from '../runtime/shards.ts';
import type { Tasks } from '../runtime/tasks.ts';
import type { Db } from '../store/tables.ts';
import type { LongReads } from './worker/long-reads.ts';

/** What the entry point wires once, and everything else is built on. */
export interface Services {
  readonly db: Db;
  readonly longReads: LongReads;
  readonly log: Logger;
  /** The time of day, for moments that are stored or shown. It can jump either way. */
  readonly now: () => number;
  /** Milliseconds that only ever count up, for durations. They mean nothing after a restart. */
  readonly monotonic: () => number;
  readonly random: Random;
  readonly client: Client;
  /** For messages and members. Unlike the client's own, it keeps to Discord's global limit. */
  readonly rest: REST;
  readonly application: Application;
  readonly shards: Shards;
  readonly channels: Channels;
  readonly reactions: Reactions;
  readonly queues: Queues;
  readonly runner: Runner;
  readonly rush: Rush;
  readonly flood: FloodGuard;
  readonly tasks: Tasks;
}
