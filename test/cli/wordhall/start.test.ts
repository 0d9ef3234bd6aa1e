import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { PermissionsBitField } from 'discord.js';
import { expect, test } from 'vitest';
import { freePort } from '../../support/postgres-cluster.ts';
import { startDiscord } from '../../support/world.ts';
import { aHost, expectRefusal, logOf } from './host.ts';

test.each([
  ['', 'DISCORD_TOKEN is not set'],
  ['wrong-token', 'Discord does not accept DISCORD_TOKEN'],
  ['“pasted”', 'characters that no token has'],
])('the token "%s" gives the set-up steps, and creates nothing', async (token, reason) => {
  const { discord } = await startDiscord();
  const host = aHost({ ...discord.variables, DISCORD_TOKEN: token });
  const result = await host.run(['start']);
  expectRefusal(result, reason);
  expect(result.stderr).toContain('Reset Token');
  expect(result.stdout + result.stderr).not.toMatch(/wrong-token|pasted/);
  expect(readdirSync(host.folder)).toEqual([]);
});

test('an API that cannot be reached is named', async () => {
  const DISCORD_API_URL = `http://127.0.0.1:${await freePort()}/api`;
  const result = await aHost({ DISCORD_TOKEN: 'token', DISCORD_API_URL }).run(['start']);
  expectRefusal(result, `Cannot reach Discord at ${DISCORD_API_URL}`);
});

test('every bad setting is named at once', async () => {
  const result = await aHost({ LOG_LEVEL: 'loud', SHARD_COUNT: '0' }).run(['start']);
  expectRefusal(result, /LOG_LEVEL must.*\nSHARD_COUNT must/);
});

test('.env is read, the environment wins over it, and the link asks for little', async () => {
  const { discord } = await startDiscord();
  const host = aHost({ DISCORD_API_URL: discord.apiUrl, DATABASE_URL: 'chosen.db' });
  const lines = [`DISCORD_TOKEN=${discord.token}`, 'DATABASE_URL=other.db', 'LOG_LEVEL=silent'];
  writeFileSync(host.path('.env'), `\uFEFF${lines.join('\r\n')}`);
  const { output } = await host.start();

  expect(statSync(host.path('chosen.db')).mode & 0o077).toBe(0);
  expect(existsSync(host.path('other.db'))).toBe(false);
  const [, link] = /^Wordhall is running\. .* (\S+)\n$/.exec(output.stdout);
  const { searchParams } = new URL(link);
  expect(searchParams.get('client_id')).toBe(discord.bot.id);
  expect(new PermissionsBitField(searchParams.get('permissions')).toArray().sort()).toEqual([
    'AddReactions',
    'AttachFiles',
    'EmbedLinks',
    'ReadMessageHistory',
    'SendMessages',
    'SendMessagesInThreads',
    'ViewChannel',
  ]);
});

test.each(['SIGTERM', 'SIGINT'])('%s finishes the answer in hand and stops', async (signal) => {
  const { discord, ann } = await startDiscord();
  const host = aHost({ ...discord.variables, LOG_LEVEL: 'trace' });
  const bot = await host.start();
  discord.injectFaults(({ route }) => {
    if (!route.endsWith('/callback')) return undefined;
    discord.injectFaults();
    bot.child.kill(signal);
    return { status: 429, retryAfterMs: 300 };
  });

  expect((await ann.command('wordle play')).message).toBeDefined();
  const { status, stdout, stderr } = await bot.exited;
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(logOf(bot).at(-1).msg).toBe('Stopped');
  expect(stdout).not.toContain(discord.token);
  expect(discord.gateway.connectedShards).toEqual([]);
  expect(statSync(host.path('wordhall.db-wal'), { throwIfNoEntry: false })?.size ?? 0).toBe(0);
});

test.each(['/applications/@me', '/applications/{application_id}/commands'])(
  'SIGTERM stops a start that is waiting for %s, and the next start works',
  async (stalled) => {
    const { discord } = await startDiscord();
    const host = aHost(discord.variables);
    const bot = host.spawn(['start']);
    discord.injectFaults(({ route }) => {
      if (route !== stalled) return undefined;
      bot.child.kill('SIGTERM');
      return { stallMs: 600_000 };
    });
    expect(await bot.exited).toMatchObject({ status: 0, stderr: '' });
    discord.injectFaults();
    await host.start();
    expect(discord.gateway.counts.identifies).toBe(1);
  },
);

test('a second process on the same file is refused before it logs in', async () => {
  const { discord, ann } = await startDiscord();
  const host = aHost(discord.variables);
  const first = await host.start();
  expectRefusal(await host.run(['start']), /^Another Wordhall process is using .*wordhall\.db/);
  expect(discord.gateway.counts.identifies).toBe(1);
  expect((await ann.command('wordle play')).message).toBeDefined();

  await first.kill('SIGKILL');
  await host.start();
});

test('a bot that outgrows its small heap starts again with a large one', async () => {
  const { discord, ann } = await startDiscord();
  const host = aHost(discord.variables);
  // Stands for thousands of servers: each run of the bot takes 300 MB once it is logged in.
  const ballast = `
    const { isMainThread } = require('node:worker_threads');
    const { existsSync } = require('node:fs');
    const timer = isMainThread || setInterval(() => {
      if (!existsSync('grow')) return;
      clearInterval(timer);
      globalThis.servers = Array.from({ length: 3750 }, () => Array(10_000).fill(0.5));
    }, 50);`;
  writeFileSync(host.path('ballast.cjs'), ballast);
  const bot = await host.start({
    NODE_OPTIONS: '--require ./ballast.cjs',
    HEALTH_PORT: `${await freePort()}`,
  });
  writeFileSync(host.path('grow'), '');

  await expect.poll(() => bot.output.stdout.match(/Wordhall is running/g)).toHaveLength(2);
  const { message } = await ann.command('wordle practice');
  expect(message.attachments).toHaveLength(1);
  expect(await bot.kill('SIGTERM')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^Wordhall has outgrown its small heap.*\n$/),
  });
});

test('a bot with many shards has a large heap before it logs in', async () => {
  const { discord } = await startDiscord({ shards: 3, maxConcurrency: 3 });
  const host = aHost(discord.variables);
  const witness = `require('node:fs').appendFileSync('heaps', require('node:v8').getHeapStatistics().heap_size_limit + ' ');`;
  writeFileSync(host.path('witness.cjs'), witness);
  const bot = await host.start({ NODE_OPTIONS: '--require ./witness.cjs' });

  const [, first, last] = readFileSync(host.path('heaps'), 'utf8').split(' ').map(Number);
  expect(last).toBeGreaterThan(first);
  expect(discord.gateway.counts.identifies).toBe(3);
  expect(await bot.kill('SIGTERM')).toMatchObject({ status: 0, stderr: '' });
});
