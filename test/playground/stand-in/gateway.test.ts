import { expect, test } from 'vitest';
import { scene } from './scene.ts';

test.each([
  [4004, 2, { token: 'wrong' }],
  [4014, 2, { intents: 1 << 15 }],
  [4013, 2, { intents: -1 }],
  [4010, 2, { shard: [2, 2] }],
  [4002, 2, { padding: 'x'.repeat(4096) }],
  [4003, 3, {}],
  [4001, 99, {}],
])('closes with %i on op %i', async (code, op, d) => {
  const { connect } = await scene({ messageContent: false });
  expect(await (await connect(op, d)).closed).toBe(code);
});

test('identifies count down, and one too many resets the token', async () => {
  const { connect, call, discord } = await scene({ loginsLeft: 1 });
  const { token } = discord;
  await (await connect()).next('READY');
  expect((await call('GET', '/gateway/bot')).body.session_start_limit.remaining).toBe(0);
  expect(await (await connect()).closed).toBe(4004);
  expect(discord.token).not.toBe(token);
});

test('without the intent, only DMs and mentions have content', async () => {
  const { connect, discord, ann } = await scene();
  const bot = await connect();
  await bot.next('READY');
  const heard = async (seat, text) => {
    seat.say(text);
    return (await bot.next('MESSAGE_CREATE')).d.content;
  };
  expect(await heard(ann, 'hidden')).toBe('');
  expect(await heard(ann, `<@${discord.bot.id}> hi`)).toContain('hi');
  expect(await heard(discord.as(ann.user, discord.dm(ann.user)), 'direct')).toBe('direct');
});

test("a server's events reach only its shard, and DMs shard 0", async () => {
  const { connect, discord, ann, server } = await scene({ shards: 2 });
  const second = discord.addServer('Second');
  const [zero, one] = [await connect(2, { shard: [0, 2] }), await connect(2, { shard: [1, 2] })];
  expect((await zero.next('READY')).d.guilds).toMatchObject([{ id: server.id }]);
  expect((await one.next('READY')).d.guilds).toMatchObject([{ id: second.id }]);
  const direct = discord.as(ann.user, discord.dm(ann.user));
  const first = direct.say('a');
  const inSecond = discord.as(ann.user, discord.addChannel(second, 'c')).say('b');
  const last = direct.say('c');
  expect((await one.next('MESSAGE_CREATE')).d.id).toBe(inSecond.id);
  expect((await zero.next('MESSAGE_CREATE')).d.id).toBe(first.id);
  expect((await zero.next('MESSAGE_CREATE')).d.id).toBe(last.id);
});

test('an invalidated session cannot be resumed', async () => {
  const { connect, discord } = await scene();
  const { d, s } = await (await connect()).next('READY');
  discord.gateway.invalidateSession();
  const again = await connect(6, { session_id: d.session_id, seq: s });
  expect((await again.next(9)).d).toBe(false);
});
