import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { BanCounter } from '../../../playground/stand-in/http/ban-counter.ts';
import { scene } from './scene.ts';

const hello = { content: 'hello' };
const play = { name: 'play', description: 'd' };
const refusal = (status, code) => ({ status, body: { code } });

describe('a channel', () => {
  test('that is a locked thread takes no post or edit, but a deletion', async () => {
    const { discord, channel, call } = await scene();
    const thread = discord.addThread(channel, 'side');
    const messages = `/channels/${thread.id}/messages`;
    const own = `${messages}/${(await call('POST', messages, hello)).body.id}`;
    discord.setLocked(thread, true);
    expect(await call('POST', messages, hello)).toMatchObject(refusal(403, 160005));
    expect(await call('PATCH', own, hello)).toMatchObject(refusal(403, 160005));
    expect((await call('DELETE', own)).status).toBe(204);
  });

  test('that is a forum takes no message, and voice chat needs Connect', async () => {
    const { discord, server, call } = await scene();
    const forum = discord.addChannel(server, 'forum', { kind: 'forum' });
    const voice = discord.addChannel(server, 'voice', { kind: 'voice' });
    expect(await call('POST', `/channels/${forum.id}/messages`, hello)).toMatchObject(
      refusal(400, 50008),
    );
    const history = () => call('GET', `/channels/${voice.id}/messages`);
    expect((await history()).status).toBe(200);
    discord.denyBot(voice, ['Connect']);
    expect(await history()).toMatchObject(refusal(403, 50001));
  });

  test.each([403, 429])('answers %i while others work, and each is counted', async (status) => {
    const { discord, server, channel, call, messages } = await scene();
    const other = discord.addChannel(server, 'other');
    const mend = discord.failChannel(channel, { status });
    expect((await call('POST', messages, hello)).status).toBe(status);
    expect((await call('POST', `/channels/${other.id}/messages`, hello)).status).toBe(200);
    mend();
    expect((await call('POST', messages, hello)).status).toBe(200);
    expect(discord.mostRefusedInTenMinutes).toBe(1);
  });

  test('works again when its fault has run out', async () => {
    const { discord, channel, call, messages } = await scene();
    discord.failChannel(channel, { status: 429, forMs: 5 });
    await sleep(20);
    expect((await call('POST', messages, hello)).status).toBe(200);
  });

  test('with a hostile bot loses our posts, whose nonces then give 10008', async () => {
    const { discord, channel, ann, call, messages } = await scene();
    discord.deleteBotPosts(channel);
    const kept = ann.say('mine stays');
    const post = () => call('POST', messages, { ...hello, nonce: 'n', enforce_nonce: true });
    expect((await post()).status).toBe(200);
    await expect.poll(() => discord.messages(channel)).toEqual([kept]);
    expect(await post()).toMatchObject(refusal(404, 10008));
  });

  test.each([
    [59, 200, undefined],
    [61, 429, 30046],
  ])('answers a fourth quick edit after %i minutes with %i', async (minutes, status, code) => {
    const { clock, call, messages } = await scene({ rateLimits: true });
    const own = `${messages}/${(await call('POST', messages, hello)).body.id}`;
    clock.now += minutes * 60_000;
    const edit = () => call('PATCH', own, hello);
    await Promise.all([edit(), edit(), edit()]);
    const fourth = await edit();
    expect([fourth.status, fourth.body.code]).toEqual([status, code]);
  });
});

test('refusals leave the count after ten minutes, and a 404 never enters it', () => {
  const counter = new BanCounter();
  for (const [status, minute] of [
    [401, 0],
    [403, 5],
    [404, 6],
    [429, 10],
    [429, 14],
  ]) {
    counter.record(status, minute * 60_000);
  }
  expect(counter.peak).toBe(3);
});

test.each([
  [50007, ({ ann }) => Object.assign(ann.user, { acceptsDms: false })],
  [50278, ({ discord, server, ann }) => discord.removeMember(server, ann.user)],
])('a DM opens, and sending gives %i', async (code, spoil) => {
  const s = await scene();
  spoil(s);
  const { body: dm } = await s.call('POST', '/users/@me/channels', { recipient_id: s.ann.user.id });
  expect(await s.call('POST', `/channels/${dm.id}/messages`, hello)).toMatchObject(
    refusal(403, code),
  );
});

test('a member is not found by global name, nor at all after leaving', async () => {
  const { discord, server, call } = await scene();
  const user = discord.addUser('Otter', { username: 'lutra' });
  discord.addMember(server, user);
  const members = `/guilds/${server.id}/members`;
  expect((await call('GET', `${members}/search?query=lut`)).body).toHaveLength(1);
  expect((await call('GET', `${members}/search?query=Ott`)).body).toEqual([]);
  discord.removeMember(server, user);
  expect(await call('GET', `${members}/${user.id}`)).toMatchObject(refusal(404, 10007));
});

test.each([
  [undefined, 200, 1000],
  ['missing', 404, 0],
  ['broken', 200, 500],
  ['oversized', 200, 1000 + 12 * 2 ** 20],
])('an avatar with the fault %s gives %i and %i bytes', async (fault, status, size) => {
  const { discord, ann } = await scene();
  const hash = discord.setAvatar(ann.user, { data: Buffer.alloc(1000), fault });
  const response = await fetch(new URL(`/avatars/${ann.user.id}/${hash}.png`, discord.apiUrl));
  expect([response.status, (await response.arrayBuffer()).byteLength]).toEqual([status, size]);
});

describe('the application', () => {
  test('keeps its Entry Point command through a bulk overwrite, or refuses', async () => {
    const { discord, call, commands } = await scene();
    discord.addEntryPoint();
    expect(await call('PUT', commands, [play])).toMatchObject(refusal(400, 50240));
    const { body: existing } = await call('GET', commands);
    expect((await call('PUT', commands, [play, ...existing])).body).toMatchObject([
      { name: 'play', type: 1, nsfw: false, contexts: null, integration_types: [0, 1] },
      { id: existing[0].id, type: 4, handler: 2 },
    ]);
  });

  test('shows its install settings, and with an endpoint gets no interaction', async () => {
    const { ann, call, commands, connect } = await scene({
      installScopes: ['applications.commands'],
      userInstall: false,
      interactionsEndpointUrl: 'https://example.org/',
    });
    const { body } = await call('GET', '/applications/@me');
    expect(body.interactions_endpoint_url).toBe('https://example.org/');
    expect(body.integration_types_config).toEqual({
      0: { oauth2_install_params: { scopes: ['applications.commands'], permissions: '0' } },
    });
    await call('PUT', commands, [play]);
    const bot = await connect();
    const { s: last } = await bot.next('GUILD_CREATE');
    ann.command('play');
    ann.say('hi');
    expect((await bot.next('MESSAGE_CREATE')).s).toBe(last + 1);
  });
});

test('on a slow link a deferral overtakes an upload', async () => {
  const { ann, call, commands, connect } = await scene({ uploadBytesPerSecond: 1000 });
  await call('PUT', commands, [play]);
  const bot = await connect();
  await bot.next('READY');
  ann.command('play');
  const { id, token } = (await bot.next('INTERACTION_CREATE')).d;
  const callback = `/interactions/${id}/${token}/callback`;
  const upload = call('POST', callback, { type: 4, data: hello }, [
    { name: 'a.png', data: Buffer.alloc(1500) },
  ]);
  await sleep(200);
  expect((await call('POST', callback, { type: 5 })).status).toBe(204);
  expect(await upload).toMatchObject(refusal(400, 40060));
});

test('a connection that is dropped for good cannot resume', async () => {
  const { discord, connect } = await scene();
  const first = await connect();
  const { d, s } = await first.next('READY');
  discord.gateway.dropForGood();
  const second = await connect(6, { session_id: d.session_id, seq: s });
  expect((await second.next(9)).d).toBe(false);
});

test('someone who has blocked the bot gets neither a reaction nor a DM, and others do', async () => {
  const { discord, channel, ann, call, messages } = await scene();
  const bob = discord.as(discord.addUser('Bob', { blocksBot: true }), channel);
  const react = (seat) => call('PUT', `${messages}/${seat.say('hi').id}/reactions/%E2%9C%85/@me`);
  expect(await react(bob)).toMatchObject({ status: 403, body: { code: 90_001 } });
  expect((await react(ann)).status).toBe(204);
  const dm = await call('POST', `/channels/${discord.dm(bob.user).id}/messages`, { content: 'hi' });
  expect(dm.body.code).toBe(50_007);
});

test('DMs open only so fast, and not at all in a quarantine', async () => {
  const { discord, clock, ann, call } = await scene({ dmsOpenedAMinute: 2 });
  const open = async () =>
    (await call('POST', '/users/@me/channels', { recipient_id: ann.user.id })).body.code ?? 'open';
  expect([await open(), await open(), await open()]).toEqual(['open', 'open', 40_003]);
  clock.now += 60_000;
  expect(await open()).toBe('open');
  discord.settings.quarantined = true;
  expect(await open()).toBe(20_026);
});
