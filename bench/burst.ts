import type { PendingAnswer } from '../playground/stand-in/interactions.ts';
import type { Seat } from '../playground/stand-in/seat.ts';
import { MESSAGES } from '../src/i18n/messages.ts';
import { heading, judge, ms, percentile } from './support/figures.ts';
import { askGrid, random, timeMoves, UNNOTICED_MS, WORDS } from './support/load.ts';
import { CHART_COMMANDS, databaseWithHistory } from './support/mixed-play.ts';
import { addSeats, startBot, startDiscord } from './support/stage.ts';

const COMMANDS = 500;
const LIMIT_MS = 3000;
const PLAYERS = 50;
const TROUBLE: string[] = Object.values(MESSAGES.en.general.trouble);

type Command = (seat: Seat) => PendingAnswer;

const MIX: readonly Command[] = [
  askGrid,
  (seat) => seat.command('wordle play'),
  (seat) => seat.command('wordle guess', { word: random.pick(WORDS) }),
  (seat) => seat.command('hangman start'),
  (seat) => seat.command('wordle today'),
  ...Object.values(CHART_COMMANDS),
];

/** Resolves once every command is acknowledged. Their answers may come much later. */
async function burst(label: string, seats: readonly Seat[], mix: readonly Command[]) {
  const start = performance.now();
  const pending = seats.map((seat, index) => mix[index % mix.length](seat));
  await Promise.all(pending.map(({ acknowledged }) => acknowledged));
  const acknowledged = performance.now() - start;
  const answered = Promise.all(pending).then((replies) => {
    const failed = replies.filter(({ message }) => TROUBLE.includes(message.content)).length;
    judge(
      label,
      `acknowledged in ${ms(acknowledged)}, answered in ${ms(performance.now() - start)}, ${failed} failed`,
      'all acknowledged within 3 s',
      acknowledged <= LIMIT_MS && failed === 0,
    );
  });
  return { answered };
}

async function stage(people: number) {
  const discord = await startDiscord();
  const seats = addSeats(discord, people);
  const bot = await startBot(discord, { DATABASE_URL: await databaseWithHistory(discord, seats) });
  return { seats, bot };
}

heading(`${COMMANDS} commands at once, from as many people, just after the start`);
const forGrids = await stage(COMMANDS);
await (await burst('Grids', forGrids.seats, [askGrid])).answered;
await forGrids.bot.kill();

const { seats } = await stage(COMMANDS + PLAYERS);
const { answered } = await burst('Games, grids and every chart', seats.slice(PLAYERS), MIX);
const delays = await timeMoves(seats.slice(0, PLAYERS), answered);
const usual = percentile(delays, 95);
judge(
  'Moves while the charts are drawn',
  `${ms(usual)} at the 95th percentile of ${delays.length}, ${ms(Math.max(...delays))} at worst`,
  `under ${UNNOTICED_MS} ms`,
  usual < UNNOTICED_MS,
);
process.exit();
