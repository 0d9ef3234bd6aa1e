import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { heading, judge, median, ms, show } from './support/figures.ts';

const RUNS = 60;
const WORDLE = fileURLToPath(new URL('../dist/cli/wordle.js', import.meta.url));

function timeNode(args: readonly string[]): number {
  const start = performance.now();
  // Settings such as NODE_EXTRA_CA_CERTS slow every start, which would flatter the ratio.
  execFileSync(process.execPath, args, { env: {} });
  return performance.now() - start;
}

const folder = mkdtempSync(join(tmpdir(), 'wordhall-startup-'));
try {
  const guesses = join(folder, 'guesses.txt');
  writeFileSync(guesses, 'AUDIO\nEARTH\nKAABA\nBRAND\nARRAY\nRADAR\n');
  // The two take turns, so that a busy moment slows both alike.
  const runs = Array.from({ length: RUNS }, () => ({
    bare: timeNode(['-e', '0']),
    wordle: timeNode([WORDLE, '-l', 'RADAR', guesses]),
  }));
  const bare = median(runs.map((run) => run.bare));
  const wordle = median(runs.map((run) => run.wordle));
  heading(`From start to exit, median of ${RUNS} runs`);
  show('node -e 0', ms(bare));
  show('wordle', ms(wordle));
  judge('Ratio', (wordle / bare).toFixed(2), 'at most 2', wordle <= 2 * bare);
} finally {
  rmSync(folder, { recursive: true });
}
