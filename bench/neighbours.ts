// With an argument, only the neighbours whose name matches that pattern are run.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StandIn } from '../playground/stand-in/index.ts';
import type { Seat } from '../playground/stand-in/seat.ts';
import { openDatabase } from '../src/store/database.ts';
import { readBoard } from '../test/chaos/reading.ts';
import { heading, judge, ms, percentile, show } from './support/figures.ts';
import { atRate, keepBusy, picture, timed, times } from './support/load.ts';
import { NEIGHBOURS, type Neighbour, SECONDS } from './support/neighbours.ts';
import { MOVES } from './support/rounds.ts';
import { scratchFolder, startBot, startDiscord } from './support/stage.ts';

const CHANNELS = 50;
const MOVES_A_SECOND = 15;
const LIMIT_MS = { move: 150, picture: 1500 };
const PATIENCE_MS = 20_000;
const MOST_REFUSED = 2500;

/** The time until a guess is answered, and until the board shows it. */
async function guess(discord: StandIn, seat: Seat, letter: string): Promise<[number, number]> {
  const startedAt = performance.now();
  const shown = new Promise<void>((resolve) => {
    const stop = discord.onChange((channel) => {
      const board = channel === seat.channel && discord.messages(channel).findLast(readBoard);
      if (board && readBoard(board).moves.some((move) => move.guess === letter)) resolve(stop());
    });
  });
  await seat.command('hangman guess', { guess: letter });
  const answeredMs = performance.now() - startedAt;
  await Promise.race([shown, sleep(PATIENCE_MS)]);
  return [answeredMs, performance.now() - startedAt];
}

async function measure(label: string, neighbour: Neighbour): Promise<void> {
  const discord = await startDiscord({ rateLimits: true });
  const server = discord.addServer('Measured');
  const seats = times(CHANNELS, (index) =>
    discord.as(discord.addUser(`Player${index}`), discord.addChannel(server, `room-${index}`)),
  );
  const path = join(scratchFolder(), 'wordhall.db');
  const db = await openDatabase({ kind: 'sqlite', path });
  const act = await neighbour({ discord, db, path, others: seats.map(({ channel }) => channel) });
  await db.destroy();
  const bot = await startBot(discord, { DATABASE_URL: path });

  const table = (index: number) => timed(() => picture(seats[index].command('wordle leaderboard')));
  await keepBusy(
    4,
    (started) => started < CHANNELS,
    (index) => seats[index].command('hangman start'),
  );
  await table(0);
  // A board rests for a second after it is posted.
  await sleep(1000);
  const [moves, tables, outcome] = await Promise.all([
    atRate(MOVES_A_SECOND, SECONDS, (index) =>
      guess(discord, seats[index % CHANNELS], MOVES.hangman[Math.floor(index / CHANNELS)]),
    ),
    atRate(2, SECONDS, table),
    act(),
  ]);
  const move = percentile(
    moves.map(([answered]) => answered),
    99,
  );
  const board = percentile(
    moves.map(([, shown]) => shown),
    99,
  );
  const slowestTable = Math.max(...tables);
  judge(
    label,
    `move ${ms(move)}, board ${ms(board)}, table ${ms(slowestTable)}`,
    `${LIMIT_MS.move} ms and ${LIMIT_MS.picture} ms`,
    move <= LIMIT_MS.move &&
      Math.max(board, slowestTable) <= LIMIT_MS.picture &&
      discord.mostRefusedInTenMinutes <= MOST_REFUSED,
  );
  if (outcome) show('  next door', outcome);
  await bot.kill();
  await discord.close();
}

// Each scene leaves a folder and a bot to be cleared away at the exit.
process.setMaxListeners(0);
heading(
  `A server makes ${MOVES_A_SECOND} moves and asks for 2 tables a second, for ${SECONDS} s, under Discord's rate limits. The 99th percentile, beside each neighbour`,
);
await measure('No neighbour', async () => async () => '');
for (const [label, neighbour] of Object.entries(NEIGHBOURS)) {
  if (new RegExp(process.argv[2] ?? '').test(label)) await measure(label, neighbour);
}
process.exit();
