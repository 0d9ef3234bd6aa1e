#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { describeFailure, UsageProblem } from './problems.ts';

interface Subcommand {
  readonly operands?: string;
  readonly summary: string;
  /** Loads only what it needs, and gives the exit status. */
  run(args: string[]): Promise<number>;
}

const SUBCOMMANDS: Record<string, Subcommand> = {
  start: {
    summary: 'Run the bot',
    run: async () => (await import('./start.ts')).start(),
  },
  demo: {
    operands: '[--port N] [--empty]',
    summary: 'Try the bot in a browser, without Discord',
    run: async (args) => (await import('./demo/index.ts')).demo(args),
  },
  doctor: {
    operands: '[--channel ID]',
    summary: 'Check the settings, the database and the font, and try a channel',
    run: async (args) => (await import('./doctor/index.ts')).doctor(args),
  },
  backup: {
    operands: '[file]',
    summary: 'Copy the SQLite database, also while the bot runs',
    run: async (args) => (await import('./backup.ts')).backup(args),
  },
  transfer: {
    operands: '[from] <to>',
    summary: 'Copy a SQLite database into PostgreSQL, or into an encrypted file',
    run: async (args) => (await import('./transfer.ts')).transfer(args),
  },
};

const USAGE = [
  'Usage: wordhall <command>',
  '',
  ...Object.entries(SUBCOMMANDS).map(
    ([name, { operands = '', summary }]) => `  ${`${name} ${operands}`.padEnd(23)}${summary}`,
  ),
  `  ${'--help, --version'.padEnd(23)}Show this text, or the version`,
  '',
  'Settings come from the environment or from .env. All are listed in .env.example.',
].join('\n');

async function main([name = '', ...args]: string[]): Promise<number> {
  if (name === '--version' || name === '-v') {
    const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
    console.log((JSON.parse(manifest) as { version: string }).version);
    return 0;
  }
  if (name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    console.log(USAGE);
    return 0;
  }
  const subcommand = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  try {
    if (!subcommand) {
      throw new UsageProblem(name ? `There is no command "${name}".` : 'Name a command.');
    }
    if (!subcommand.operands && args.length > 0) {
      throw new UsageProblem(`${name} takes no arguments.`);
    }
    return await subcommand.run(args);
  } catch (error) {
    if (error instanceof UsageProblem) {
      console.error(`${error.message}\n\n${USAGE}`);
      return 2;
    }
    console.error(describeFailure(error));
    return 1;
  }
}

// A request that Discord has left hanging must not keep a finished command alive.
process.exit(await main(process.argv.slice(2)));
