import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { inviteLink } from '../discord/permissions.ts';
import { type Bot, startBot } from './bot/bot.ts';
import { loadConfig } from './bot/config.ts';
import { createLogger } from './bot/logger.ts';

/** Docker kills after ten seconds. Every move is saved before it is shown, so leaving is safe. */
const STOP_WITHIN_MS = 8000;

/** Runs the bot until it is `stopped` (0) or can hear nothing more (1). */
export async function start(stopped: Promise<undefined>): Promise<number> {
  // On a machine with memory to spare, V8 lets garbage grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=50');
  const config = loadConfig();
  const log = createLogger(config.logLevel);
  // Node's own report would print the whole error, and an error can hold a token.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise was rejected unseen'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Wordhall crashed');
    process.exit(1);
  });

  let bot: Bot | undefined;
  const observe =
    config.health &&
    (await (await import('./bot/health.ts')).serveHealth(config.health, log, () => bot));
  bot = await Promise.race([startBot({ config, log, observe }), stopped]);
  if (!bot) return 0;
  console.log(`Wordhall is running. Invite it to a server with ${inviteLink(bot.application.id)}`);

  const deafBecause = await Promise.race([bot.deaf, stopped]);
  if (deafBecause) log.fatal(deafBecause);
  await Promise.race([bot.stop(), sleep(STOP_WITHIN_MS)]);
  log.info('Stopped');
  return deafBecause ? 1 : 0;
}
