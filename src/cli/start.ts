import { inviteLink } from '../discord/permissions.ts';
import { startBot } from './bot/bot.ts';
import { loadConfig } from './bot/config.ts';
import { createLogger } from './bot/logger.ts';
import { stopSignal } from './stop-signal.ts';

/** Runs the bot until it is told to stop (0) or can hear nothing more (1). */
export async function start(): Promise<number> {
  const config = loadConfig();
  const log = createLogger(config.logLevel);
  // Node's own report would print the whole error, and an error can hold a token.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise was rejected unseen'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Wordhall crashed');
    process.exit(1);
  });

  const stopped = stopSignal();
  const bot = await Promise.race([startBot({ config, log }), stopped]);
  if (!bot) return 0;
  console.log(`Wordhall is running. Invite it to a server with ${inviteLink(bot.application.id)}`);

  const deafBecause = await Promise.race([bot.deaf, stopped]);
  if (deafBecause) log.fatal(deafBecause);
  await bot.stop();
  log.info('Stopped');
  return deafBecause ? 1 : 0;
}
