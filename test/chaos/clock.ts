import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A clock that runs, can jump ahead, and is shared with any process that is given its `env`. */
export function sharedClock(folder, start) {
  const file = join(folder, 'clock');
  let offset = 0;
  const now = () => Date.now() + offset;
  const advance = (milliseconds) => {
    offset += Math.round(milliseconds);
    // Renamed into place, so that the bot never reads half a number.
    writeFileSync(`${file}.next`, String(offset));
    renameSync(`${file}.next`, file);
  };
  const set = (moment) => advance(moment - now());
  set(start);
  const preload = new URL('shifted-clock.js', import.meta.url);
  return { now, advance, set, env: { CLOCK_FILE: file, NODE_OPTIONS: `--import ${preload}` } };
}
