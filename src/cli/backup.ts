import { existsSync, statSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { backUp } from '../store/backup.ts';
import { loadConfig } from './bot/config.ts';
import { checkOperands } from './operands.ts';
import { SetupProblem } from './problems.ts';

export async function backup(args: string[]): Promise<number> {
  checkOperands('backup', args, 1);
  const { database } = loadConfig();
  if (database.kind === 'postgres') {
    throw new SetupProblem('DATABASE_URL names PostgreSQL. Back that up with pg_dump.');
  }
  const [given = '.'] = args;
  const isFolder = given.endsWith('/') || (existsSync(given) && statSync(given).isDirectory());
  const path = resolve(isFolder ? join(given, datedName(database.path)) : given);
  await backUp(database, path);
  const state = database.key ? 'encrypted with DATABASE_KEY' : 'not encrypted';
  console.log(`Backed up ${database.path} to ${path} (${state}).`);
  return 0;
}

function datedName(database: string): string {
  const moment = new Date().toISOString().replace(/:|\.\d+/g, '');
  return `${parse(database).name}-${moment}.db`;
}
