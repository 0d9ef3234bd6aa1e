import { expect, test, vi } from 'vitest';
import { scene, times } from './scene.ts';

const hello = { content: 'hello' };

test('a wrong token is refused', async () => {
  const { call } = await scene({ callToken: 'wrong' });
  expect((await call('GET', '/applications/@me')).status).toBe(401);
});

test.each(
  [
    ['ViewChannel', 50001, hello],
    ['SendMessages', 50013, hello],
    ['EmbedLinks', 50013, { embeds: [{ title: 'a' }] }],
    ['AttachFiles', 50013, hello, [{ name: 'a.png' }]],
    ['ReadMessageHistory', 160002, { ...hello, message_reference: { message_id: '1' } }],
  ].map(([denied, code, body, files]) => ({ denied, code, body, files })),
)('a send without $denied gives $code', async ({ denied, code, body, files }) => {
  const { discord, channel, call, messages } = await scene();
  discord.denyBot(channel, [denied]);
  expect(await call('POST', messages, body, files)).toMatchObject({ status: 403, body: { code } });
});

test.each([
  ['a deleted message', 10008, (s, own) => s.discord.deleteMessages(s.channel, [own])],
  ['a deleted channel', 10003, (s) => s.discord.deleteChannel(s.channel)],
  ['a server that removed the bot', 50001, (s) => s.discord.removeBot(s.server)],
])('an edit in %s gives %i', async (_, code, spoil) => {
  const s = await scene();
  const own = (await s.call('POST', s.messages, hello)).body;
  spoil(s, own);
  expect((await s.call('PATCH', `${s.messages}/${own.id}`, hello)).body.code).toBe(code);
});

test("someone else's message can be reacted to, with an emoji, but not changed", async () => {
  const { ann, call, messages, discord, channel } = await scene();
  const path = `${messages}/${ann.say('hi').id}`;
  await call('PATCH', path, hello);
  await call('DELETE', path);
  await call('PUT', `${path}/reactions/tick/@me`);
  await call('PUT', `${path}/reactions/✅/@me`);
  discord.denyBot(channel, ['AddReactions']);
  await call('PUT', `${path}/reactions/❌/@me`);
  expect(discord.refused.map(({ code }) => code)).toEqual([50005, 50013, 10014, 50013]);
  expect(ann.messages()).toMatchObject([{ content: 'hi', reactions: ['✅'] }]);
});

test('an archived thread refuses edits until a message opens it', async () => {
  const { discord, channel, call } = await scene();
  const thread = discord.addThread(channel, 'side');
  const path = `/channels/${thread.id}/messages`;
  const { id } = (await call('POST', path, hello)).body;
  discord.setArchived(thread, true);
  expect((await call('PATCH', `${path}/${id}`, hello)).body.code).toBe(50083);
  await call('POST', path, hello);
  expect((await call('PATCH', `${path}/${id}`, hello)).status).toBe(200);
});

test('an edit keeps exactly the attachments that it lists, or all without a list', async () => {
  const { call, messages } = await scene();
  const sent = (await call('POST', messages, hello, [{ name: 'a b.png' }, { name: 'c.png' }])).body;
  const namesAfter = async (body) =>
    (await call('PATCH', `${messages}/${sent.id}`, body)).body.attachments.map((a) => a.filename);
  expect(await namesAfter(hello)).toEqual(['a_b.png', 'c.png']);
  expect(await namesAfter({ attachments: [{ id: sent.attachments[1].id }] })).toEqual(['c.png']);
  expect((await fetch(sent.attachments[0].url)).status).toBe(404);
  expect(await namesAfter({ attachments: [] })).toEqual([]);
});

test('the log and the bytes of pictures can be switched off', async () => {
  const { call, messages, discord, ann } = await scene({ logRequests: false, keepFiles: false });
  await call('POST', messages, {}, [{ name: 'a.png', data: 'abc' }]);
  expect(ann.messages()[0].attachments).toMatchObject([{ size: 3, data: Buffer.alloc(0) }]);
  expect(discord.requests).toEqual([]);
});

test('an enforced nonce returns the earlier message for a few minutes', async () => {
  const { call, messages, clock } = await scene();
  const send = async () =>
    (await call('POST', messages, { ...hello, nonce: 'n', enforce_nonce: true })).body.id;
  const first = await send();
  expect(await send()).toBe(first);
  clock.now += 4 * 60_000;
  expect(await send()).not.toBe(first);
});

test.each([
  [undefined, ['1', '&2', 'everyone']],
  [{ parse: [] }, []],
  [{ users: ['1'] }, ['1']],
])('allowed_mentions %j pings %j', async (allowed_mentions, pings) => {
  const { call, messages, ann } = await scene();
  await call('POST', messages, { content: '<@1> <@&2> @everyone', allowed_mentions });
  expect(ann.messages()[0].pings).toEqual(pings);
});

test('history pages newest first, is blank without the intent and empty without permission', async () => {
  const { ann, call, messages, clock, discord, channel } = await scene();
  const [, b] = ['a', 'b', 'c'].map((text) => ann.say(text));
  ann.say('old', { at: clock.now - 1000 });
  const read = async (query) =>
    (await call('GET', `${messages}?${query}`)).body.map((m) => m.content);
  expect(await read('limit=2')).toEqual(['c', 'b']);
  expect(await read(`before=${b.id}`)).toEqual(['a', 'old']);
  expect(await read('after=0&limit=2')).toEqual(['a', 'old']);
  expect(await read(`around=${b.id}&limit=3`)).toEqual(['c', 'b', 'a']);
  expect((await call('GET', `${messages}?limit=101`)).status).toBe(400);
  discord.settings.messageContent = false;
  expect(await read('limit=1')).toEqual(['']);
  discord.denyBot(channel, ['ReadMessageHistory']);
  expect(await read('')).toEqual([]);
});

test('ids rise whatever the clock does', async () => {
  const { ann, clock } = await scene();
  const ids = [0, 0, 86_400_000, -5000].map((jump) => {
    clock.now += jump;
    return ann.say('a').id;
  });
  expect([...new Set(ids)].sort()).toEqual(ids);
});

test('rate limits stop the sixth send in a channel, and a burst', async () => {
  const { call, messages } = await scene({ rateLimits: true });
  const sends = await Promise.all(times(6, () => call('POST', messages, hello)));
  const limited = sends.filter(({ status }) => status === 429);
  expect(limited.map(({ headers }) => headers.get('x-ratelimit-remaining'))).toEqual(['0']);
  expect(Number(limited[0].headers.get('retry-after'))).toBeGreaterThan(0);
  const frozen = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 10_000);
  const burst = await Promise.all(times(51, () => call('GET', '/gateway/bot')));
  frozen.mockRestore();
  expect(burst.filter(({ body }) => body.global)).toHaveLength(1);
});

test.each([
  [{ status: 500 }, 500, 0],
  [{ status: 500, afterEffect: true }, 500, 1],
  [{ status: 429 }, 429, 0],
  [{ stallMs: 5 }, 200, 1],
])('the fault %j answers %i and leaves %i messages', async (fault, status, count) => {
  const { discord, call, messages, ann } = await scene();
  discord.injectFaults(() => fault);
  expect((await call('POST', messages, hello)).status).toBe(status);
  expect(ann.messages()).toHaveLength(count);
  expect(discord.refused).toEqual([]);
});
