import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { freePort } from '../../support/postgres-cluster.ts';
import { startDiscord } from '../../support/world.ts';
import { aHost, bytesOf } from './host.ts';

async function doctor(host, settings, ...args) {
  const { status, stdout, stderr } = await host.run(['doctor', ...args], settings);
  expect(stderr).toBe('');
  const verdicts = [...stdout.matchAll(/^(\w+) +(\w+)/gm)].map(([, word, name]) => [name, word]);
  return { status, stdout, ...Object.fromEntries(verdicts) };
}

const ALL_WELL = {
  status: 0,
  token: 'ok',
  intent: 'ok',
  install: 'ok',
  invites: 'ok',
  endpoint: 'ok',
  logins: 'ok',
  database: 'ok',
  font: 'ok',
};

test('before the first start it creates nothing, and only reads from Discord', async () => {
  const { discord } = await startDiscord({ publicBot: false });
  const host = aHost({ ...discord.variables, DATABASE_KEY: 'key' });
  expect(await doctor(host)).toMatchObject(ALL_WELL);
  expect(readdirSync(host.folder)).toEqual([]);
  expect(new Set(discord.requests.map(({ method }) => method))).toEqual(new Set(['GET']));
  expect(discord.gateway.counts.identifies).toBe(0);
});

test('it works beside a running bot, and on the files that a killed one left', async () => {
  const { discord, ann } = await startDiscord({ publicBot: false });
  const host = aHost({ ...discord.variables, DATABASE_KEY: 'key' });
  const bot = await host.start();
  expect(await doctor(host)).toMatchObject(ALL_WELL);
  expect((await ann.command('wordle play')).message).toBeDefined();

  await bot.kill('SIGKILL');
  const before = bytesOf(host.path());
  expect(await doctor(host, { DATABASE_KEY: 'wrong' })).toMatchObject({ database: 'FAIL' });
  expect(await doctor(host)).toMatchObject(ALL_WELL);
  expect(bytesOf(host.path()) === before).toBe(true);
});

test('what the bot can live with is a warning, with its remedy', async () => {
  const { discord } = await startDiscord({ messageContent: false, loginsLeft: 300 });
  const report = await doctor(aHost(discord.variables));
  expect(report).toMatchObject({ status: 0, intent: 'warn', logins: 'warn', database: 'warn' });
  expect(report.stdout).toMatch(/switch on Message Content.*300 of today's.*set DATABASE_KEY/s);
});

test('a failure does not hide the next one', async () => {
  const { discord } = await startDiscord();
  const settings = { DISCORD_TOKEN: 'wrong', DATABASE_URL: 'missing/wordhall.db' };
  const report = await doctor(aHost(discord.variables), settings);
  expect(report).toMatchObject({ status: 1, token: 'FAIL', intent: 'skip', database: 'FAIL' });
  expect(report.stdout).toMatch(/Reset Token.*the folder exists/s);
});

test('spent logins and a server that is away both fail, and no password shows', async () => {
  const { discord } = await startDiscord({ loginsLeft: 5 });
  const DATABASE_URL = `postgres://ann:hunter2@127.0.0.1:${await freePort()}/wordhall`;
  const report = await doctor(aHost(discord.variables), { DATABASE_URL });
  expect(report).toMatchObject({ status: 1, logins: 'FAIL', database: 'FAIL' });
  expect(report.stdout).toContain('Cannot connect to PostgreSQL');
  expect(report.stdout).not.toContain('hunter2');
});

test.each([
  [
    { installScopes: ['applications.commands'] },
    { status: 0, install: 'warn' },
    /add the scope "bot".*scope=bot/s,
  ],
  [
    { interactionsEndpointUrl: 'https://example.com/' },
    { status: 1, endpoint: 'FAIL' },
    /clear that field/,
  ],
  [{ publicBot: true }, { status: 0, invites: 'warn' }, /switch off Public Bot/],
  [{ codeGrant: true }, { status: 1, invites: 'FAIL' }, /switch off Requires OAuth2/],
])('the application setting %j is found', async (settings, verdicts, remedy) => {
  const { discord } = await startDiscord(settings);
  const report = await doctor(aHost(discord.variables));
  expect(report).toMatchObject(verdicts);
  expect(report.stdout).toMatch(remedy);
});

const STEPS = { post: 'ok', edit: 'ok', react: 'ok', history: 'ok', delete: 'ok' };
const UNPOSTED = { post: 'FAIL', edit: 'skip', react: 'skip', history: 'skip', delete: 'skip' };

test.each([
  [[], { status: 0, ...STEPS }, /It was deleted/],
  [['AttachFiles'], { status: 1, ...UNPOSTED }, /50013.*Attach Files/],
  [['AddReactions'], { status: 1, ...STEPS, react: 'FAIL' }, /50013.*Add Reactions/],
  [['ReadMessageHistory'], { ...STEPS, react: 'FAIL', history: 'FAIL' }, /does not show it/],
])('--channel without %j names each step, and leaves nothing', async (denied, verdicts, text) => {
  const { discord, server, channel } = await startDiscord();
  discord.denyBot(channel, denied);
  const link = `https://discord.com/channels/${server.id}/${channel.id}`;
  const report = await doctor(aHost(discord.variables), {}, '--channel', link);
  expect(report).toMatchObject(verdicts);
  expect(report.stdout).toMatch(text);
  expect(discord.messages(channel)).toEqual([]);
});

test("--channel with a server's id says how to find a channel's", async () => {
  const { discord, server } = await startDiscord();
  const report = await doctor(aHost(discord.variables), {}, `--channel=${server.id}`);
  expect(report).toMatchObject(UNPOSTED);
  expect(report.stdout).toContain('Copy Channel ID');
});
