import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from '../playground/stand-in/model.ts';
import type { Seat } from '../playground/stand-in/seat.ts';
import { inspectDatabase } from '../src/store/database.ts';
import { answers } from '../src/words/lists.ts';
import { heading, judge, median, ms, percentile, show } from './support/figures.ts';
import { random, times } from './support/load.ts';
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

const altOf = (message?: Message): string => message?.attachments[0]?.alt ?? '';
const newest = (): Message | undefined => discord.messages(channel).at(-1);
const showing = (pattern: RegExp): Promise<Message> =>
  discord.waitFor(() => pattern.test(altOf(newest())) && newest());

const answerMs: number[] = [];
const behindMs: number[] = [];

/** Times the picture by the wins, as it says how many it shows. The last win brings the scores. */
async function play(seat: Seat, word: string, wins: { count: number }): Promise<void> {
  const misses = answers('en', word.length).filter((other) => other !== word);
  const from = random.below(misses.length - 5);
  let board: Message | undefined;
  for (const guess of [...misses.slice(from, from + 1 + random.below(5)), word]) {
    await sleep(THINKING_MS.least + random.below(THINKING_MS.spread));
    const form = await seat.click(board ?? (await showing(/Solved by/)), 'Guess');
    const sentAt = performance.now();
    const answer = await seat.submit(form, { guess });
    answerMs.push(performance.now() - sentAt);
    board = 'message' in answer ? answer.message : undefined;
    if (!altOf(board).includes(guess)) throw new Error(`${guess} is not on the player's board`);
  }
  const wonAt = performance.now();
  const count = ++wins.count;
  await discord.waitFor(
    () => Number(/Solved by (\d+)/.exec(altOf(newest()))?.[1] ?? PLAYERS) >= count,
  );
  behindMs.push(performance.now() - wonAt);
}

await seats[0].command('wordle race', { rounds: WORDS, seconds: 120 });
const lobby = await showing(/1 player/);
for (const seat of seats.slice(1)) await seat.click(lobby, 'Join').acknowledged;
await seats[0].click(await showing(new RegExp(`${PLAYERS} players`)), 'Start').acknowledged;

for (let number = 1; number <= WORDS; number++) {
  await showing(new RegExp(`^Word ${number} of \\d+; Solved by`));
  const live = db.selectFrom('rounds').select('word').where('ending', 'is', null);
  const { word } = await live.executeTakeFirstOrThrow();
  const wins = { count: 0 };
  await Promise.all(seats.map((seat) => play(seat, word, wins)));
}
await showing(/^Wordle race; 1\. /);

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
