import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspectDatabase } from '../src/store/database.ts';
import { heading, judge, median, ms, percentile, show } from './support/figures.ts';
import { random, times } from './support/load.ts';
import { playRace } from './support/race.ts';
import { scratchFolder, startBot, startDiscord } from './support/stage.ts';

const PLAYERS = 100;
const WORDS = Number(process.env.BENCH_RACE_WORDS ?? 3);
/** Far quicker than people: everyone makes a guess every three to seven seconds. */
const THINKING_MS = { least: 3000, spread: 4000 };
const TARGET = { answerMs: 150, behindMs: 3000 };

const discord = await startDiscord();
const channel = discord.addChannel(discord.addServer('Friday'), 'race');
const seats = times(PLAYERS, (index) => {
  const user = discord.addUser(`Player${index}`);
  discord.setAvatar(user);
  return discord.as(user, channel);
});
const path = join(scratchFolder(), 'wordhall.db');
await startBot(discord, { DATABASE_URL: path });
const db = await inspectDatabase({ kind: 'sqlite', path });
discord.settings.rateLimits = true;

const answerMs: number[] = [];
const behindMs: number[] = [];
await playRace({
  discord,
  db,
  seats,
  words: WORDS,
  think: () => sleep(THINKING_MS.least + random.below(THINKING_MS.spread)),
  onAnswer: (delay) => answerMs.push(delay),
  onWinShown: (delay) => behindMs.push(delay),
});

const [answer, behind] = [percentile(answerMs, 95), Math.max(...behindMs)];
heading(
  `A race of ${PLAYERS} players under Discord's rate limits, with ${answerMs.length} guesses`,
);
show('Answer to a guess, median', ms(median(answerMs)));
judge(
  'Answer to a guess, 95th percentile',
  ms(answer),
  `within ${TARGET.answerMs} ms`,
  answer <= TARGET.answerMs,
);
show('Public picture behind a win, median', ms(median(behindMs)));
judge(
  'Public picture behind a win, worst',
  ms(behind),
  `at most ${TARGET.behindMs} ms`,
  behind <= TARGET.behindMs,
);
show('Requests answered with 429', discord.refused.filter(({ status }) => status === 429).length);
process.exit();
