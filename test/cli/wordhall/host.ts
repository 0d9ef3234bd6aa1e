import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { inspectDatabase, openDatabase } from '../../../src/store/database.ts';
import { everyRow, fillWithSample } from '../../store/sample.ts';
import { spawnWordhall } from '../../support/bot-process.ts';
import { scratchFolder } from '../../support/database.ts';

/** Someone with an empty folder and these settings. What they start ends with the test. */
export function aHost(settings = {}) {
  const folder = scratchFolder();
  const spawn = (args, more) => {
    const program = spawnWordhall(args, { ...settings, ...more }, folder);
    onTestFinished(() => program.kill());
    return program;
  };
  return {
    folder,
    path: (name = 'wordhall.db') => join(folder, name),
    spawn,
    run: (args, more) => spawn(args, more).exited,
    async start(more) {
      const bot = spawn(['start'], more);
      await bot.running();
      return bot;
    },
  };
}

/** A refusal is a message for a person, never a stack trace. */
export function expectRefusal({ status, stderr }, reason, expectedStatus = 1) {
  expect(stderr).toMatch(reason);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(expectedStatus);
}

/** Makes a database with the sample in it, and gives its rows. */
export async function makeSample(path, key, andThen = async () => {}) {
  const db = await openDatabase({ kind: 'sqlite', path, key });
  await fillWithSample(db);
  await andThen(db);
  return everyRow(db).finally(() => db.destroy());
}

export async function rowsIn(location) {
  const db = await inspectDatabase({ kind: 'sqlite', ...location });
  return everyRow(db).finally(() => db.destroy());
}

/** The bytes of a database and of its log, in a form that is quick to compare. */
export function bytesOf(path) {
  return [path, `${path}-wal`]
    .map((file) => (existsSync(file) ? readFileSync(file, 'latin1') : ''))
    .join('|');
}

export function logOf({ output }) {
  const lines = output.stdout.split('\n').slice(0, -1);
  return lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
}

export async function healthUrl(bot) {
  const entry = () => logOf(bot).find(({ port }) => port);
  await expect.poll(entry).toBeDefined();
  return `http://127.0.0.1:${entry().port}`;
}
