import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { threadFile } from '../runtime/thread-file.ts';
import { LARGE_HEAP, NEEDS_LARGE_HEAP, SMALL_HEAP } from './bot/heap.ts';
import { standardOutput } from './bot/standard-output.ts';
import type { Output } from './bot/thread.ts';
import { keepThrifty } from './bot/thrift.ts';
import { stopSignal } from './stop-signal.ts';

const OUTGROWN =
  'Wordhall has outgrown its small heap, and starts again with a large one. To skip this, set NODE_OPTIONS=--max-old-space-size=2048.\n';

/**
 * Runs the bot until a signal stops it, and gives its exit status. It runs in a worker thread, as a
 * program can size a worker's heap but not its own. This thread only passes on signals and output.
 */
export async function start(): Promise<number> {
  // The only WebAssembly is the HTTP parser, and optimising it takes 10 MB that are never given back.
  setFlagsFromString('--liftoff-only');
  const streams = { stdout: standardOutput(), stderr: process.stderr };
  const stopped = stopSignal();
  const run = async (hasSmallHeap: boolean): Promise<number> => {
    const thread = new Worker(threadFile('thread'), {
      resourceLimits: hasSmallHeap ? SMALL_HEAP : LARGE_HEAP,
      workerData: { hasSmallHeap },
    });
    thread.on('message', ({ stream, text }: Output) => streams[stream].write(text));
    stopped.then(() => thread.postMessage('stop'));
    const [status] = await once(thread, 'exit').finally(hasSmallHeap ? keepThrifty() : undefined);
    return status;
  };
  const status = await run(true).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    streams.stderr.write(OUTGROWN);
    return NEEDS_LARGE_HEAP;
  });
  return status === NEEDS_LARGE_HEAP ? run(false) : status;
}
