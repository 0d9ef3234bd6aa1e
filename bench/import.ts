import { join } from 'node:path';
import { dayAt, isoDate } from '../src/core/calendar.ts';
import { MAX_RESULTS } from '../src/core/results-file/model.ts';
import { MESSAGES } from '../src/i18n/messages.ts';
import { heading, judge, ms, percentile } from './support/figures.ts';
import { random, timeMoves, times } from './support/load.ts';
import { addSeats, scratchFolder, startBot, startDiscord, withPostgres } from './support/stage.ts';

const PLAYERS = 200;
const DAYS = MAX_RESULTS / PLAYERS;
const LIMIT_MS = 150;
const PATIENCE_MS = 600_000;

const say = MESSAGES.en.fileImport;
const today = dayAt(Date.now(), 'UTC');
const names = times(PLAYERS, (index) => `Member${1000 + index}`);
const sheet = [
  ['Date', ...names],
  ...times(DAYS, (ago) => [
    isoDate(today - DAYS + ago),
    ...times(PLAYERS, () => random.pick([...'233444556X'])),
  ]),
].join('\n');

async function measure(name: string, url: string): Promise<void> {
  heading(`${name}: a sheet of ${MAX_RESULTS} results, and another server's moves meanwhile`);
  const discord = await startDiscord({ answerWithinMs: PATIENCE_MS });
  const others = addSeats(discord, 50);
  const server = discord.addServer('Importing');
  const channel = discord.addChannel(server, 'results');
  const [manager] = names.map((member) => discord.as(discord.addUser(member), channel));
  discord.addMember(server, manager.user, { role: 'manager' });
  const bot = await startBot(discord, { DATABASE_URL: url });

  async function during(label: string, last: string, begin: () => Promise<unknown>) {
    const startedAt = performance.now();
    const isOver = () => discord.messages(channel).find(({ content }) => content === last);
    const delays = await timeMoves(
      others,
      begin().then(() => discord.waitFor(isOver, PATIENCE_MS)),
    );
    const seconds = Math.round((performance.now() - startedAt) / 1000);
    const slow = percentile(delays, 99);
    const moves = `${ms(slow)} at the 99th percentile of ${delays.length}, ${ms(Math.max(...delays))} at worst`;
    judge(label, `${seconds} s, moves ${moves}`, `${LIMIT_MS} ms`, slow <= LIMIT_MS);
  }

  await during('Reading and importing', say.done(MAX_RESULTS), async () => {
    const file = { name: 'sheet.csv', data: sheet };
    const { message } = await manager.command('results import', { file, game: 'wordle' });
    await manager.click(message, say.importButton);
  });
  await during('Undoing', say.undone(MAX_RESULTS), async () => {
    const { message } = await manager.command('results undo');
    await manager.click(message, say.confirmUndoButton);
  });
  await bot.kill();
  await discord.close();
}

await measure('SQLite', join(scratchFolder(), 'wordhall.db'));
await withPostgres(({ url }) => measure('PostgreSQL', url));
process.exit();
