import { fork } from 'node:child_process';
import type { StandIn } from '../playground/stand-in/index.ts';
import { heading, judge, median, show } from './support/figures.ts';
import { askGrid, keepBusy, picture } from './support/load.ts';
import { addSeats, startBot, startDiscord } from './support/stage.ts';

const PEOPLE = 1000;
const IN_FLIGHT = 16;
const WARM_UP_TURNS = 3;
const TURNS = 15;
const TURN_MS = 1000;

async function startPeer(discord: StandIn, mode: 'canvas' | 'fixed'): Promise<void> {
  const file = new URL('peer-bot.ts', import.meta.url);
  const peer = fork(file, [mode, discord.apiUrl, discord.token], { env: {} });
  process.on('exit', () => peer.kill());
  await discord.waitForBot();
}

/** Gives the function that measures one turn, in replies a second. */
async function enter(start: (discord: StandIn) => Promise<unknown>) {
  const discord = await startDiscord();
  const seats = addSeats(discord, PEOPLE);
  await start(discord);
  return async (): Promise<number> => {
    const startedAt = performance.now();
    const replies = await keepBusy(
      IN_FLIGHT,
      () => performance.now() - startedAt < TURN_MS,
      (index) => picture(askGrid(seats[index % PEOPLE])),
    );
    return (1000 * replies) / (performance.now() - startedAt);
  };
}

const bots = [
  await enter(startBot),
  await enter((discord) => startPeer(discord, 'canvas')),
  await enter((discord) => startPeer(discord, 'fixed')),
];
// They take many short turns, so that a busy moment slows all alike.
const rates: number[][] = bots.map(() => []);
for (let turn = 0; turn < WARM_UP_TURNS + TURNS; turn++) {
  for (const [index, measure] of bots.entries()) rates[index].push(await measure());
}
const [wordhall, canvas, fixed] = rates.map((turns) => turns.slice(WARM_UP_TURNS));
/** Turn by turn, as the machine's speed drifts. */
const against = (peer: number[]): number => median(wordhall.map((rate, turn) => rate / peer[turn]));

heading(`Whole replies a second to /wordle grid, ${IN_FLIGHT} in flight, median of ${TURNS} turns`);
show('Wordhall', Math.round(median(wordhall)));
show('A minimal bot with @napi-rs/canvas', Math.round(median(canvas)));
show('A minimal bot with a fixed picture', Math.round(median(fixed)));
const ratio = against(canvas);
judge('Wordhall against the canvas bot', `${ratio.toFixed(2)} times`, 'at least 2', ratio >= 2);
const share = 100 * against(fixed);
judge('Wordhall against the fixed picture', `${share.toFixed(1)}%`, 'at least 50%', share >= 50);
process.exit();
