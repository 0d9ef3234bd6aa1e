import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { DatabaseRefusal } from './database-refusal.ts';

export interface SqliteFile {
  readonly kind: 'sqlite';
  readonly path: string;
  readonly key?: string | undefined;
}

export function checkExists(path: string): void {
  if (!existsSync(path)) throw new DatabaseRefusal(`There is no database at ${path}.`);
  if (!statSync(path).isFile()) throw new DatabaseRefusal(`${path} is a folder, not a database.`);
}

/** The files beside a database count too: a command run as another user may have made them. */
export function checkWritable(path: string): void {
  const files = ['', '-wal', '-shm', '.lock'].map((ending) => path + ending);
  for (const needed of [dirname(path), ...files.filter((file) => existsSync(file))]) {
    try {
      accessSync(needed, constants.R_OK | constants.W_OK);
    } catch (cause) {
      throw cannotWrite(needed, cause);
    }
  }
}

export function cannotWrite(path: string, cause: unknown): DatabaseRefusal {
  return new DatabaseRefusal(
    `Cannot write to ${path} (${codeOf(cause)}). Check that the folder exists and has room, and that this user may write there.`,
    { cause },
  );
}

/**
 * The lock is an open transaction on a file of its own: the system frees it however the process
 * ends, and backups can still read the database itself.
 */
export function takeLock(path: string): { close(): void } {
  try {
    if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
    const lock = new Database(`${realpathSync(path)}.lock`);
    lock.exec('pragma journal_mode = off; begin exclusive');
    return lock;
  } catch (cause) {
    if (codeOf(cause) !== 'SQLITE_BUSY') throw cannotWrite(`${path}.lock`, cause);
    throw new DatabaseRefusal(
      `Another Wordhall process is using ${path}. Stop that one first: a SQLite file serves one process, and only PostgreSQL serves several.`,
      { cause },
    );
  }
}

export function whyUnreadable({ path, key }: SqliteFile, cause: unknown): string {
  const code = codeOf(cause);
  if (code.startsWith('SQLITE_CORRUPT')) {
    return `${path} is damaged and was left untouched. Restore a backup.`;
  }
  if (code !== 'SQLITE_NOTADB') {
    return `Cannot read ${path}. Check that this user may read it and write to its folder (${code}).`;
  }
  return key
    ? `DATABASE_KEY does not open ${path}: the key is wrong, the file is damaged, or it is not encrypted yet (wordhall transfer encrypts it). It was left untouched.`
    : `${path} is encrypted, damaged or no database, and was left untouched. If it is encrypted, set DATABASE_KEY.`;
}

function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return 'code' in error && error.code ? String(error.code) : error.message;
}
