import { spawnWordhall } from '../support/bot-process.ts';

const START_ATTEMPTS = 5;
const LOG_LINES = 20;

/** Starts and kills the built bot, and notes when it ends by itself. */
export class Supervisor {
  kills = 0;
  crashes = [];
  /** The process that has logged in and has not been killed. */
  current;
  #spawn;
  #latest;

  constructor(env, folder) {
    this.#spawn = () => spawnWordhall(['start'], env, folder);
  }

  /** The last lines that the latest process has printed, also once it has ended. */
  get log() {
    const { stdout = '', stderr = '' } = this.#latest?.output ?? {};
    return (stdout + stderr).trimEnd().split('\n').slice(-LOG_LINES).join('\n');
  }

  /** A start may fail on Discord's faults, and a service manager would try again. */
  async start(attempt = 1) {
    const bot = this.#spawn();
    this.#latest = bot;
    try {
      await bot.running();
    } catch (error) {
      if (attempt === START_ATTEMPTS) throw error;
      return this.start(attempt + 1);
    }
    this.current = bot;
    bot.exited.then(({ status, stdout, stderr }) => {
      if (this.current !== bot) return;
      this.current = undefined;
      this.crashes.push(`The bot exited with ${status}: ${(stdout + stderr).slice(-600)}`);
    });
  }

  async kill() {
    const bot = this.current;
    if (!bot) return;
    this.current = undefined;
    this.kills++;
    await bot.kill('SIGKILL');
  }
}
