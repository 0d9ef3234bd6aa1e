import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import type { SqliteFile } from './location.ts';

export function connect({ path, key }: SqliteFile, mode: 'ro' | 'rw'): Database.Database {
  const options = { timeout: 2000, ...(key && { encryptionKey: key }) };
  return new Database(`${pathToFileURL(path).href}?mode=${mode}`, options);
}
