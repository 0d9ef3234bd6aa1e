import { spawn, spawnSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { BUILT_PROGRAM } from '../../support/bot-process.ts';
import { startDiscord } from '../../support/world.ts';
import { aHost, healthUrl, makeSample } from './host.ts';

const LOGGER = new URL('../../../dist/cli/bot/logger.js', import.meta.url).href;
const MEGABYTE = 2 ** 20;

/** The arguments of `sh` to run `wordhall` where no file may grow past `bytes`, as on a full disk. */
function limitedTo(bytes, commandLine) {
  return [
    '-c',
    `ulimit -f ${bytes / 512}; exec "$0" "$1" ${commandLine}`,
    process.execPath,
    BUILT_PROGRAM,
  ];
}

test('doctor fails on a full disk, and leaves nothing on it', async () => {
  const host = aHost();
  await makeSample(host.path());
  const before = readdirSync(host.folder);
  const options = { cwd: host.folder, env: {}, encoding: 'utf8' };
  const { stdout } = spawnSync('/bin/sh', limitedTo(64 * 1024, 'doctor'), options);
  expect(stdout).toMatch(/^FAIL +database +Cannot write to .*has room/m);
  expect(readdirSync(host.folder)).toEqual(before);
});

test('/health fails while the database can be read but not written', async () => {
  const { discord } = await startDiscord();
  const host = aHost({ ...discord.variables, HEALTH_PORT: '0' });
  const url = `${await healthUrl(await host.start())}/health`;
  const other = new Database(host.path(), { timeout: 5000 });

  other.exec('begin immediate');
  expect(await (await fetch(url)).json()).toEqual({ gateway: true, database: false });
  other.exec('rollback');
  expect((await fetch(url)).status).toBe(200);
});

test('a log file that is full stops no game, and is written again once it has room', async () => {
  const { discord, ann } = await startDiscord();
  const host = aHost();
  appendFileSync(host.path('log'), Buffer.alloc(4 * MEGABYTE));
  const options = { cwd: host.folder, env: discord.variables, stdio: 'ignore' };
  const bot = spawn('/bin/sh', limitedTo(4 * MEGABYTE, 'start >> log 2>&1'), options);
  onTestFinished(() => bot.kill('SIGKILL'));

  await expect.poll(() => discord.gateway.connectedShards).toEqual([0]);
  expect((await ann.command('wordle play')).message).toBeDefined();
  truncateSync(host.path('log'));
  bot.kill('SIGTERM');
  await expect.poll(() => bot.exitCode).toBe(0);
  expect(readFileSync(host.path('log'), 'utf8')).toContain('"msg":"Stopped"');
});

test('a reader of the log that has stalled holds nothing up', async () => {
  const script = `const log = (await import('${LOGGER}')).createLogger('info');
    for (let line = 0; line < 50_000; line++) log.info('x'.repeat(100));
    process.exit(0);`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', script]);
  onTestFinished(() => child.kill('SIGKILL'));
  await expect.poll(() => child.exitCode).toBe(0);
});
