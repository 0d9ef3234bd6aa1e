import { onTestFinished } from 'vitest';
import { spawnWordhall } from './bot-process.ts';
import { migratedDatabaseUrl, scratchFolder } from './database.ts';

/** The built bot in a process of its own, on a new database, until the test ends. */
export async function startKillableBot(discord) {
  const env = {
    ...discord.variables,
    DATABASE_URL: await migratedDatabaseUrl(),
  };
  const folder = scratchFolder();
  let bot = spawnWordhall(['start'], env, folder);
  onTestFinished(() => bot.kill());
  await bot.running();
  return {
    async killAndRestart(whileDown = () => {}) {
      await bot.kill();
      await whileDown();
      bot = spawnWordhall(['start'], env, folder);
      await bot.running();
    },
  };
}
