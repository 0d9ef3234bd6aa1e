import { setImmediate as nextTurn } from 'node:timers/promises';
import { drawGrid } from '../src/render/grid.ts';
import { drawWithCanvas } from './canvas-board.ts';
import { heading, judge, median, show } from './support/figures.ts';
import { times } from './support/load.ts';
import { colours, DEFAULT_GRID, game, PICTURES } from './support/pictures.ts';

const BURST = 500;
const COMPARED_BOARDS = 1000;
const SAMPLES = 30;
/** A bot that has been running has its tiles drawn and its code compiled. */
const WARM_UP_MS = 1000;

interface Sample {
  readonly ms: number;
  /** Of all threads. */
  readonly cpuMs: number;
  /** How long a move could have been kept waiting. */
  readonly mainMs: number;
  readonly bytes: number;
}

/** resvg and the canvas free their pictures only between turns of the event loop. */
async function measure(draw: () => Buffer | Promise<Buffer>): Promise<Sample> {
  await nextTurn();
  const cpu = process.cpuUsage();
  const loop = performance.eventLoopUtilization();
  const start = performance.now();
  const bytes = (await draw()).length;
  const ms = performance.now() - start;
  const { user, system } = process.cpuUsage(cpu);
  return {
    ms,
    cpuMs: (user + system) / 1000,
    mainMs: performance.eventLoopUtilization(loop).active,
    bytes,
  };
}

function typical(samples: readonly Sample[]): Sample {
  return {
    ms: median(samples.map((sample) => sample.ms)),
    cpuMs: median(samples.map((sample) => sample.cpuMs)),
    mainMs: median(samples.map((sample) => sample.mainMs)),
    bytes: median(samples.map((sample) => sample.bytes)),
  };
}

function report(label: string, { ms, cpuMs, mainMs, bytes }: Sample): void {
  const [whole, cpu, main] = [ms, cpuMs, mainMs].map((time) => time.toFixed(2).padStart(7));
  show(label, `${whole} ms ${cpu} CPU ${main} main thread ${String(bytes).padStart(7)} bytes`);
}

function coldBurst(): void {
  const games = times(BURST, () => game());
  const start = performance.now();
  for (const rows of games) drawGrid(rows, { ...DEFAULT_GRID, colours: colours() });
  const ms = Math.round(performance.now() - start);
  heading(`${BURST} grids at once, with no font or tile loaded: ${ms} ms`);
}

async function eachPicture(): Promise<void> {
  heading(`Each picture, median of ${SAMPLES}`);
  let slowest = 0;
  for (const [label, draw] of Object.entries(PICTURES)) {
    const warmAt = performance.now() + WARM_UP_MS;
    while (performance.now() < warmAt) await measure(draw);
    const samples: Sample[] = [];
    while (samples.length < SAMPLES) samples.push(await measure(draw));
    const sample = typical(samples);
    report(label, sample);
    if (!label.startsWith('grid')) slowest = Math.max(slowest, sample.ms);
  }
  judge('Slowest but for outsize grids', `${slowest.toFixed(1)} ms`, 'under 60', slowest < 60);
}

async function againstCanvas(): Promise<void> {
  heading(`A 6x5 grid with letters, median of ${COMPARED_BOARDS} different ones`);
  const ours: Sample[] = [];
  const theirs: Sample[] = [];
  for (const rows of times(COMPARED_BOARDS, () => game())) {
    ours.push(await measure(() => drawGrid(rows, DEFAULT_GRID)));
    theirs.push(await measure(() => drawWithCanvas(rows)));
  }
  const [grid, canvas] = [typical(ours), typical(theirs)];
  report('Wordhall', grid);
  report('@napi-rs/canvas', canvas);
  const speed = canvas.ms / grid.ms;
  const share = (100 * grid.bytes) / canvas.bytes;
  judge('Speed', `${speed.toFixed(1)} times`, 'at least 8', speed >= 8);
  judge('Bytes', `${Math.round(share)}%`, 'at most 60%', share <= 60);
}

// The burst needs empty caches.
coldBurst();
await eachPicture();
await againstCanvas();
