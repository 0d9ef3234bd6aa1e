import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPlayground } from '#playground/index';
import { startStandIn } from '#playground/stand-in/index';
import { dayAt } from '../core/calendar.ts';
import { BUILT_IN, puzzleNumber } from '../core/dailies/index.ts';
import { startBot } from './bot/bot.ts';
import { parseConfig } from './bot/config.ts';
import { createLogger } from './bot/logger.ts';
import { SetupProblem, UsageProblem } from './problems.ts';
import { stopSignal } from './stop-signal.ts';
import { readCommandLine } from './terminal/command-line.ts';

const MAX_PORT = 65_535;

interface Demo {
  readonly url: string;
  stop(): Promise<void>;
}

/** Runs the playground until it is told to stop or its terminal closes. */
export async function demo(args: string[]): Promise<number> {
  const port = portOf(args);
  const stopped = Promise.race([stopSignal(), once(process, 'SIGHUP')]);
  const { url, stop } = await startDemo(port);
  console.log(`The Wordhall playground is at ${url}`);
  console.log('It runs on this computer only and keeps nothing. Press Ctrl+C to stop.');
  await stopped;
  await stop();
  return 0;
}

/** The stand-in, the page and the real bot, with a database that `stop` removes. */
async function startDemo(port: number): Promise<Demo> {
  const closers: (() => Promise<void>)[] = [];
  const stop = async (): Promise<void> => {
    for (const close of closers.toReversed()) await close();
  };
  try {
    const folder = await mkdtemp(join(tmpdir(), 'wordhall-demo-'));
    closers.push(() => rm(folder, { recursive: true, force: true }));
    const token = randomUUID();
    const discord = await startStandIn({ botName: 'Wordhall', token, logRequests: false });
    closers.push(() => discord.close());
    const page = await startPlayground({ discord, port, tryFirst: suggestions() }).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.syscall !== 'listen') throw error;
        const cause = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${error.code})`;
        throw new SetupProblem(`Port ${port} ${cause}. Leave out --port to get a free one.`);
      },
    );
    closers.push(page.close);
    const config = parseConfig({
      ...discord.variables,
      DATABASE_URL: join(folder, 'demo.db'),
    });
    const bot = await startBot({ config, log: createLogger('warn') });
    closers.push(bot.stop);
    return { url: page.url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function portOf(args: string[]): number {
  const line = readCommandLine(args, { flags: [], valued: ['--port'] });
  if (!line.ok) throw new UsageProblem(`demo: ${line.cause}`);
  if (line.operands.length > 0) throw new UsageProblem('demo takes only --port N.');
  const port = line.options.get('--port') ?? '0';
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT) {
    throw new UsageProblem(`--port must be a whole number from 0 to ${MAX_PORT}.`);
  }
  return Number(port);
}

function suggestions(): string[] {
  const number = puzzleNumber({
    game: BUILT_IN.get('wordle'),
    day: dayAt(Date.now(), 'UTC'),
  })?.toLocaleString('en');
  return [
    '/hangman start',
    '/wordle play',
    `Wordle ${number} 4/6\n\n⬛🟨⬛⬛⬛\n⬛⬛🟩🟨⬛\n🟩⬛🟩🟩⬛\n🟩🟩🟩🟩🟩`,
    '/wordle leaderboard',
    '/wordle grid word:radar guesses:crane,array,radio,radar letters:true',
    '/help',
  ];
}
