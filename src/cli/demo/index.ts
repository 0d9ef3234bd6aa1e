import { randomInt, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPlayground } from '#playground/index';
import { startStandIn } from '#playground/stand-in/index';
import { dayAt } from '../../core/calendar.ts';
import { BUILT_IN, puzzleNumber } from '../../core/dailies/index.ts';
import { Tasks } from '../../runtime/tasks.ts';
import { startBot } from '../bot/bot.ts';
import { parseConfig } from '../bot/config.ts';
import { createLogger } from '../bot/logger.ts';
import { SetupProblem, UsageProblem } from '../problems.ts';
import { stopSignal } from '../stop-signal.ts';
import { readCommandLine } from '../terminal/command-line.ts';
import { makeUpHistory } from './history.ts';
import { Racers } from './racers.ts';

const MAX_PORT = 65_535;
const RACERS_PAUSE_MS = 500;

interface DemoOptions {
  readonly port: number;
  /** Without made-up results and simulated players. */
  readonly isEmpty: boolean;
}

interface Demo {
  readonly url: string;
  stop(): Promise<void>;
}

/** Runs the playground until it is told to stop or its terminal closes. */
export async function demo(args: string[]): Promise<number> {
  const options = optionsOf(args);
  const stopped = Promise.race([stopSignal(), once(process, 'SIGHUP')]);
  const { url, stop } = await startDemo(options);
  console.log(`The Wordhall playground is at ${url}`);
  console.log('It runs on this computer only and keeps nothing. Press Ctrl+C to stop.');
  await stopped;
  await stop();
  return 0;
}

/** The stand-in, the page and the real bot, with a database that `stop` removes. */
async function startDemo({ port, isEmpty }: DemoOptions): Promise<Demo> {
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
    const page = await startPlayground({ discord, port, tryFirst: suggestions(isEmpty) }).catch(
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
    const log = createLogger('warn');
    const bot = await startBot({ config, log });
    closers.push(bot.stop);
    if (!isEmpty) {
      await makeUpHistory(page.stage, bot.db, randomInt);
      const racers = new Racers(page.stage, bot.db, randomInt);
      const tasks = new Tasks(log);
      tasks.repeat('simulated racers', RACERS_PAUSE_MS, () => racers.tick());
      closers.push(() => tasks.stop(RACERS_PAUSE_MS));
    }
    return { url: page.url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function optionsOf(args: string[]): DemoOptions {
  const line = readCommandLine(args, { flags: ['--empty'], valued: ['--port'] });
  if (!line.ok) throw new UsageProblem(`demo: ${line.cause}`);
  if (line.operands.length > 0) throw new UsageProblem('demo takes only --port N and --empty.');
  const port = line.options.get('--port') ?? '0';
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT) {
    throw new UsageProblem(`--port must be a whole number from 0 to ${MAX_PORT}.`);
  }
  return { port: Number(port), isEmpty: line.options.has('--empty') };
}

function suggestions(isEmpty: boolean): string[] {
  const number = puzzleNumber({
    game: BUILT_IN.get('wordle'),
    day: dayAt(Date.now(), 'UTC'),
  })?.toLocaleString('en');
  return [
    '/help',
    '/wordle leaderboard',
    ...(isEmpty ? [] : ['/season show', '/wordle year', '/wordle race rounds:2']),
    '/hangman start',
    '/wordle play',
    `Wordle ${number} 4/6\n\n⬛🟨⬛⬛⬛\n⬛⬛🟩🟨⬛\n🟩⬛🟩🟩⬛\n🟩🟩🟩🟩🟩`,
    '/wordle grid word:radar guesses:crane,array,radio,radar letters:true',
  ];
}
