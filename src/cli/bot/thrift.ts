import { setFlagsFromString } from 'node:v8';

/** Far enough below 256 MB for the heap to be compacted before a busy bot gets there. */
const THRIFTY_FROM_BYTES = 210e6;
const LOOK_EVERY_MS = 500;
const FOR_SIZE = '--optimize-for-size';
/** Up to Node 22 the first flag also shrinks the young heap of new threads, which outlasts it. */
const FOR_SPEED = '--no-optimize-for-size --max-semi-space-size=0';

/**
 * Has V8 favour size over speed while the process is large, until the function it gives is called.
 * That saves some 30 MB under load and costs a sixth more time, which a small process need not pay.
 */
export function keepThrifty(): () => void {
  let isThrifty = false;
  const setThrifty = (wanted: boolean): void => {
    if (wanted !== isThrifty) setFlagsFromString(wanted ? FOR_SIZE : FOR_SPEED);
    isThrifty = wanted;
  };
  const timer = setInterval(
    () => setThrifty(process.memoryUsage.rss() > THRIFTY_FROM_BYTES),
    LOOK_EVERY_MS,
  );
  return () => {
    clearInterval(timer);
    setThrifty(false);
  };
}
