import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Status } from 'discord.js';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../../src/cli/bot/bot.ts';
import { parseConfig } from '../../../src/cli/bot/config.ts';
import { createLogger } from '../../../src/cli/bot/logger.ts';
import { DAY, MINUTE } from '../../../src/core/calendar.ts';
import { loginDelay } from '../../../src/discord/login-budget.ts';
import { migratedDatabaseUrl } from '../../support/database.ts';
import { startDiscord } from '../../support/world.ts';
import { aHost, expectRefusal, logOf } from './host.ts';

/** Has the API name a gateway where `onConnection` decides what happens. */
async function replaceGateway(discord, onConnection) {
  const server = createServer((socket) => onConnection(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // It keeps its port to the end: discord.js may go on retrying after it is destroyed.
  server.unref();
  const described = discord.gateway.describe();
  discord.gateway.describe = () => ({
    ...described,
    url: `ws://127.0.0.1:${server.address().port}`,
  });
}

async function inProcess(discord, monotonic, lines = []) {
  const config = parseConfig({ ...discord.variables, DATABASE_URL: await migratedDatabaseUrl() });
  const log = createLogger('info', { write: (line) => lines.push(line) });
  const bot = await startBot({ config, log, monotonic });
  onTestFinished(() => bot.stop());
  return bot;
}

test('a fatal close at login exits with its reason', async () => {
  const { discord } = await startDiscord();
  discord.onRequest(() => {
    discord.settings.messageContent = false;
  });
  const result = await aHost(discord.variables).run(['start']);
  expectRefusal(result, 'DisallowedIntents (4014)');
  expect(result.stdout).not.toContain('Wordhall is running');
});

test.each([4004, 4011])('a later close of one shard with %i ends the process', async (code) => {
  const { discord } = await startDiscord({ shards: 2, maxConcurrency: 2 });
  const bot = await aHost(discord.variables).start();
  discord.gateway.closeWith(code, 1);
  expect((await bot.exited).status).toBe(1);
  expect(logOf(bot).find(({ level }) => level === 'fatal').msg).toContain(`(${code})`);
});

test('a gateway that answers with no WebSocket ends the start', async () => {
  const { discord } = await startDiscord();
  await replaceGateway(discord, (socket) => socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n'));
  expectRefusal(await aHost(discord.variables).run(['start']), /gateway.*502/);
});

test('a start gives up on a gateway that it cannot reach', async () => {
  const { discord } = await startDiscord();
  let attempts = 0;
  await replaceGateway(discord, (socket) => {
    attempts++;
    socket.resetAndDestroy();
  });
  await expect(inProcess(discord, () => attempts * 30_000)).rejects.toThrow(
    /No connection to Discord's gateway for 60 seconds/,
  );
});

test('a running bot sits out a network outage, but gives up on a gateway that alone stays away', async () => {
  const { discord } = await startDiscord();
  let now = Date.now();
  const lines = [];
  const bot = await inProcess(discord, () => now, lines);
  await expect.poll(() => lines.join()).toContain('Connected to the gateway');
  // The stand-in always lets a shard back in, so this one is only marked as still trying.
  bot.client.ws.shards.first().status = Status.Connecting;
  await expect.poll(() => lines.join()).toContain('Lost the gateway');

  discord.injectFaults(() => ({ status: 503 }));
  now += 10 * MINUTE;
  await expect.poll(() => discord.requests.filter(({ status }) => status === 503)).toHaveLength(4);
  expect(await Promise.race([bot.disconnected, sleep(200, 'still waiting')])).toBe('still waiting');
  discord.injectFaults();
  now += 10 * MINUTE;
  expect(await bot.disconnected).toContain('for 600 seconds');
});

test('a crash loop is slowed down once half the logins are gone', async () => {
  const { discord } = await startDiscord({ loginsLeft: 501 });
  const host = aHost(discord.variables);
  await (await host.start()).kill('SIGKILL');
  const next = host.spawn(['start']);

  const waiting = () => logOf(next).find(({ seconds }) => seconds);
  await expect.poll(waiting).toMatchObject({ remaining: 500, seconds: 180 });
  expect((await next.kill('SIGTERM')).status).toBe(0);
  expect(discord.gateway.counts.identifies).toBe(1);
});

test('a bot that crashes at once, all day, leaves logins over', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 64 }), fc.nat(1000), (shards, atFirst) => {
      let remaining = atFirst;
      for (let now = 0; ; remaining -= shards) {
        now += loginDelay({ total: 1000, remaining, reset_after: DAY - now }, shards);
        if (now >= DAY) break;
      }
      expect(remaining).toBeGreaterThanOrEqual(Math.min(20, atFirst));
    }),
  );
});

test('sessions that keep being invalidated end the process before the logins run out', async () => {
  let now = Date.now();
  const { discord } = await startDiscord({ loginsLeft: 21, now: () => now });
  now += DAY - 1;
  const bot = await aHost(discord.variables).start();
  discord.gateway.invalidateSession();

  expect((await bot.exited).status).toBe(1);
  expect(logOf(bot).find(({ level }) => level === 'fatal').msg).toContain('logins');
  expect(discord.gateway.counts.identifies).toBe(1);
});
