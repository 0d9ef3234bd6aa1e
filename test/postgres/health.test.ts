import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { aHost, healthUrl, signedInTo } from '../cli/wordhall/host.ts';
import { freshDatabaseUrl } from '../support/database.ts';
import { startDiscord } from '../support/world.ts';

/** A way to the database that can fall silent, as a broken network does. */
async function cableTo(databaseUrl) {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = [];
  let isCut = false;
  const server = createServer((socket) => {
    sockets.push(socket);
    pipeline(socket, connect(Number(port || 5432), hostname), socket, () => {});
    if (isCut) socket.cork();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const host = `127.0.0.1:${server.address().port}`;
  return {
    url: Object.assign(new URL(databaseUrl), { host }).href,
    cut() {
      isCut = true;
      for (const socket of sockets) socket.cork();
    },
    mend() {
      isCut = false;
      for (const socket of sockets) socket.uncork();
    },
  };
}

test('/health follows a database that falls silent, and SIGTERM does not wait for it', async () => {
  const { discord } = await startDiscord();
  const cable = await cableTo(await freshDatabaseUrl());
  const host = aHost({ ...signedInTo(discord), DATABASE_URL: cable.url, HEALTH_PORT: '0' });
  const bot = await host.start();
  const url = `${await healthUrl(bot)}/health`;

  cable.cut();
  const response = await fetch(url);
  expect([response.status, await response.json()]).toEqual([
    503,
    { gateway: true, database: false },
  ]);
  cable.mend();
  await expect.poll(async () => (await fetch(url)).status).toBe(200);

  cable.cut();
  expect((await fetch(url)).status).toBe(503);
  expect((await bot.kill('SIGTERM')).status).toBe(0);
});
