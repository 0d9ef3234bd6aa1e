// The entry point of the thread that `wordhall start` runs the bot in.
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { inviteLink } from '../../discord/permissions.ts';
import type { Shards } from '../../runtime/shards.ts';
import { describeFailure } from '../problems.ts';
import { type Bot, startBot } from './bot.ts';
import { loadConfig } from './config.ts';
import { MOST_SHARDS_IN_SMALL_HEAP, NEEDS_LARGE_HEAP } from './heap.ts';
import { createLogger } from './logger.ts';

export interface Output {
  readonly stream: 'stdout' | 'stderr';
  readonly text: string;
}

/** Docker kills after ten seconds. Every move is saved before it is shown, so leaving is safe. */
const STOP_WITHIN_MS = 8000;

/** A worker's own stdout loses what is written just before it exits. Messages always arrive. */
function print(stream: Output['stream'], text: string): void {
  parentPort?.postMessage({ stream, text } satisfies Output);
}

/** Leaving before the login spares the logins that running out of memory would cost. */
function leaveIfTooMany({ ids }: Shards): void {
  if (workerData.hasSmallHeap && ids.length > MOST_SHARDS_IN_SMALL_HEAP)
    process.exit(NEEDS_LARGE_HEAP);
}

/** Runs the bot until it is told to stop (0) or is disconnected for good (1). */
async function run(): Promise<number> {
  const stopped = new Promise<undefined>((resolve) =>
    parentPort?.once('message', () => resolve(undefined)),
  );
  const config = loadConfig();
  const log = createLogger(config.logLevel, { write: (line) => print('stdout', line) });
  // Node's own report would print the whole error, and an error can hold a token.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise was rejected unseen'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Wordhall crashed');
    process.exit(1);
  });

  let bot: Bot | undefined;
  const observe =
    config.health &&
    (await (await import('./health.ts')).serveHealth(config.health, log, () => bot));
  bot = await Promise.race([startBot({ config, log, observe, onShards: leaveIfTooMany }), stopped]);
  if (!bot) return 0;
  const link = inviteLink(bot.application.id);
  print('stdout', `Wordhall is running. Invite it to a server with ${link}\n`);

  const reason = await Promise.race([bot.disconnected, stopped]);
  if (reason) log.fatal(reason);
  await Promise.race([bot.stop(), sleep(STOP_WITHIN_MS)]);
  log.info('Stopped');
  return reason ? 1 : 0;
}

// A request that Discord has left hanging must not keep a stopped bot alive.
process.exit(
  await run().catch((error: unknown) => {
    print('stderr', `${describeFailure(error)}\n`);
    return 1;
  }),
);
