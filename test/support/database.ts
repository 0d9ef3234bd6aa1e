import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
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

let migratedFile;

/** The same, but a file is a copy that has its tables: migrating takes longer than most tests. */
export async function migratedDatabaseUrl() {
  const url = await freshDatabaseUrl();
  if (inject('postgresUrl')) return url;
  if (migratedFile) {
    writeFileSync(url, migratedFile);
  } else {
    await (await openDatabase(parseDatabaseUrl(url))).destroy();
    migratedFile = readFileSync(url);
  }
  return url;
}

export async function freshDatabase() {
  const db = await openDatabase(parseDatabaseUrl(await migratedDatabaseUrl()));
  onTestFinished(() => db.destroy());
  await skipFsync(db);
  return db;
}

/** No test cuts the power, and waiting for the disk is much of what a commit costs. */
export async function skipFsync(db) {
  if (!inject('postgresUrl')) await sql`pragma synchronous = off`.execute(db);
}

async function administer(serverUrl, statement) {
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  await admin.query(statement).finally(() => admin.end());
}
