import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from '../playground/stand-in/model.ts';
import type { Seat } from '../playground/stand-in/seat.ts';
import { inspectDatabase } from '../src/store/database.ts';
import { readBoard } from '../test/chaos/reading.ts';
import { heading, judge, megabytes, show } from './support/figures.ts';
import { atRate } from './support/load.ts';
import { MEMORY_LIMIT, takePeak } from './support/resident.ts';
import { kindIn, MOVES, startRounds } from './support/rounds.ts';
import { addSeats, scratchFolder, startBot, startDiscord } from './support/stage.ts';

const ROUNDS = 400;
const MOVES_EACH = 4;
const MOVES_SHOWN = { hangman: 3, together: MOVES_EACH };
/** Five times what Discord lets the bot send. */
const GUESSES_A_SECOND = 250;
const GUESSES = ROUNDS * MOVES_EACH;
const PATIENCE_MS = 120_000;

const discord = await startDiscord();
const seats = addSeats(discord, ROUNDS);
const path = join(scratchFolder(), 'wordhall.db');
const bot = await startBot(discord, { DATABASE_URL: path });

const boardOf = (seat: Seat): Message | undefined => seat.messages().findLast(readBoard);

function showsLatestMoves(seat: Seat, index: number): boolean {
  const kind = kindIn(index);
  const shown = readBoard(boardOf(seat)).moves.map(({ guess }) => guess);
  return shown.join() === MOVES[kind].slice(0, MOVES_EACH).slice(-MOVES_SHOWN[kind]).join();
}

async function waitUntil(isDone: () => boolean): Promise<void> {
  const giveUpAt = performance.now() + PATIENCE_MS;
  while (!isDone() && performance.now() < giveUpAt) await sleep(500);
}

await startRounds(seats);
await waitUntil(() => seats.every(boardOf));
discord.settings.rateLimits = true;
await atRate(GUESSES_A_SECOND, GUESSES / GUESSES_A_SECOND, async (count) => {
  const index = count % ROUNDS;
  const guess = MOVES[kindIn(index)][Math.floor(count / ROUNDS)];
  seats[index].say(guess, { replyTo: boardOf(seats[index]) });
});
const lastGuessAt = performance.now();
await waitUntil(() => seats.every(showsLatestMoves));
const lag = (performance.now() - lastGuessAt) / 1000;

const db = await inspectDatabase({ kind: 'sqlite', path });
const saved = (await db.selectFrom('moves').select('turn').execute()).length;
const current = seats.filter(showsLatestMoves).length;
const peak = takePeak(bot);
heading(`Under Discord's rate limits, ${ROUNDS} rounds get ${GUESSES_A_SECOND} guesses a second`);
judge('Guesses saved', saved, `all ${GUESSES}`, saved === GUESSES);
judge('Boards that end on their last state', current, `all ${ROUNDS}`, current === ROUNDS);
show('Last board after the last guess', `${lag.toFixed(1)} s`);
show('Requests answered with 429', discord.refused.filter(({ status }) => status === 429).length);
judge('Peak memory', megabytes(peak), `at most ${megabytes(MEMORY_LIMIT)}`, peak <= MEMORY_LIMIT);
process.exit();
