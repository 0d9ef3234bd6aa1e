import { expect, onTestFinished, test } from 'vitest';
import { aHost, healthUrl } from '../cli/wordhall/host.ts';
import { freshDatabaseUrl } from '../support/database.ts';
import { startTcpProxy } from '../support/tcp-proxy.ts';
import { startDiscord } from '../support/world.ts';

test('/health follows a database that falls silent, and SIGTERM does not wait for it', async () => {
  const { discord } = await startDiscord();
  const proxy = await startTcpProxy(await freshDatabaseUrl());
  onTestFinished(() => proxy.close());
  const host = aHost({ ...discord.variables, DATABASE_URL: proxy.url, HEALTH_PORT: '0' });
  const bot = await host.start();
  const url = `${await healthUrl(bot)}/health`;

  proxy.hold();
  const response = await fetch(url);
  expect([response.status, await response.json()]).toEqual([
    503,
    { gateway: true, database: false },
  ]);
  proxy.release();
  await expect.poll(async () => (await fetch(url)).status).toBe(200);

  proxy.hold();
  expect((await fetch(url)).status).toBe(503);
  expect((await bot.kill('SIGTERM')).status).toBe(0);
});

test('a server that has become read-only fails /health and doctor', async () => {
  const { discord } = await startDiscord();
  const DATABASE_URL = await freshDatabaseUrl();
  const host = aHost({ ...discord.variables, DATABASE_URL, HEALTH_PORT: '0' });
  await (await host.start()).kill('SIGTERM');
  const readOnly = { PGOPTIONS: '-c default_transaction_read_only=on' };

  const response = await fetch(`${await healthUrl(await host.start(readOnly))}/health`);
  expect(await response.json()).toEqual({ gateway: true, database: false });
  expect((await host.run(['doctor'], readOnly)).stdout).toMatch(/^FAIL +database .*read-only/m);
});

test('on PostgreSQL the bot and doctor run where libsql has no binary', async () => {
  const { discord, ann } = await startDiscord();
  // With this variable libsql looks for a development build of itself, and fails to load.
  const host = aHost({ ...discord.variables, LIBSQL_JS_DEV: '1' });
  expect((await host.run(['doctor'])).stdout).toMatch(/^FAIL +database .*Install Wordhall again/ms);

  const onServer = { DATABASE_URL: await freshDatabaseUrl() };
  expect((await host.run(['doctor'], onServer)).status).toBe(0);
  await host.start(onServer);
  expect((await ann.command('wordle play')).message).toBeDefined();
});
