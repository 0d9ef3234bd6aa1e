import { expect, test } from 'vitest';
import { startDiscord } from '../../support/world.ts';
import { aHost, expectRefusal, healthUrl } from './host.ts';

async function health(url) {
  const response = await fetch(`${url}/health`);
  return { status: response.status, ...(await response.json()) };
}

test('/health is 503 until the bot is in, and whenever one shard is away', async () => {
  const { discord } = await startDiscord({ shards: 2, maxConcurrency: 2 });
  const holdRequests = () => {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    discord.injectFaults(() => released);
    return () => release();
  };
  const letStart = holdRequests();
  const bot = aHost({ ...discord.variables, HEALTH_PORT: '0' }).spawn(['start']);
  const url = await healthUrl(bot);
  expect(await health(url)).toMatchObject({ status: 503, gateway: false });
  letStart();
  await bot.running();
  expect(await health(url)).toEqual({ status: 200, gateway: true, database: true });

  const letReturn = holdRequests();
  discord.gateway.invalidateSession(1);
  await expect.poll(() => health(url)).toEqual({ status: 503, gateway: false, database: true });
  letReturn();
  await expect.poll(() => health(url)).toMatchObject({ status: 200 });
});

test('/metrics counts and times interactions by route, and names nobody', async () => {
  const { discord, ann } = await startDiscord();
  const url = await healthUrl(await aHost({ ...discord.variables, HEALTH_PORT: '0' }).start());
  const metrics = async () => (await fetch(`${url}/metrics`)).text();
  await ann.command('help');
  await ann.command('help');

  await expect.poll(metrics).toContain('wordhall_interactions_total{route="help",outcome="ok"} 2');
  const text = await metrics();
  expect(text).toContain('wordhall_interaction_duration_seconds_bucket{le="10",route="help"} 2');
  for (const name of ['gateway_up', 'database_up', 'shards_connected', 'servers']) {
    expect(text).toContain(`\nwordhall_${name} 1\n`);
  }
  expect(text).toContain('process_resident_memory_bytes');
  expect(text).not.toContain(ann.user.id);
  expect((await fetch(`${url}/other`)).status).toBe(404);
});

test('a port that is taken is named', async () => {
  const { discord } = await startDiscord();
  const host = aHost({ ...discord.variables, HEALTH_PORT: new URL(discord.apiUrl).port });
  expectRefusal(await host.run(['start']), /EADDRINUSE.*HEALTH_PORT/);
});
