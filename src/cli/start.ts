import { once } from 'node:events';
import { type ResourceLimits, Worker } from 'node:worker_threads';
import { standardOutput } from './bot/standard-output.ts';
import type { Output } from './bot/thread.ts';
import { stopSignal } from './stop-signal.ts';

/**
 * With memory to spare, V8 keeps 48 MB for new objects and lets the heap grow to four times what is
 * in use. A ceiling of 256 MB brings that down to 1.3 times. NODE_OPTIONS overrides both sizes.
 */
const SMALL_HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 256 };
const OUTGROWN =
  'Wordhall has outgrown its small heap, and starts again with a large one. To skip this, set NODE_OPTIONS=--max-old-space-size=2048.\n';

/**
 * Runs the bot until a signal stops it, and gives its exit status. It runs in a worker thread, as a
 * program can size a worker's heap but not its own. This thread only passes on signals and output.
 */
export async function start(): Promise<number> {
  const streams = { stdout: standardOutput(), stderr: process.stderr };
  const stopped = stopSignal();
  const run = async (resourceLimits: ResourceLimits): Promise<number> => {
    const thread = new Worker(new URL('bot/thread.js', import.meta.url), { resourceLimits });
    thread.on('message', ({ stream, text }: Output) => streams[stream].write(text));
    stopped.then(() => thread.postMessage('stop'));
    const [status] = await once(thread, 'exit');
    return status;
  };
  return run(SMALL_HEAP).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    streams.stderr.write(OUTGROWN);
    return run({});
  });
}
