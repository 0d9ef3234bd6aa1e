import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';
import { parseDatabaseUrl } from '../../src/cli/bot/config.ts';
import { openDatabase } from '../../src/store/database.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wordhall-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The DATABASE_URL of an empty database: a file, or under test:postgres one on the server. */
export async function freshDatabaseUrl() {
  const serverUrl = inject('postgresUrl');
  if (!serverUrl) return join(scratchFolder(), 'wordhall.db');

  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(serverUrl, `create database ${name}`);
  onTestFinished(() => administer(serverUrl, `drop database ${name} with (force)`));
  return Object.assign(new URL(serverUrl), { pathname: name }).href;
}

export async function freshDatabase() {
  const db = await openDatabase(parseDatabaseUrl(await freshDatabaseUrl()));
  onTestFinished(() => db.destroy());
  return db;
}

async function administer(serverUrl, statement) {
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  await admin.query(statement).finally(() => admin.end());
}
