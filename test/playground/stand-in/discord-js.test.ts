import { once } from 'node:events';
import { Client, Partials } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { decode } from '../../render/pixels.ts';
import { openApiChecker } from '../../support/openapi.ts';
import { button, row, scene } from './scene.ts';

const option = (type, name, more = {}) => ({ type, name, description: 'd', ...more });
const options = [
  option(3, 'word', { autocomplete: true }),
  option(4, 'size'),
  option(5, 'loud'),
  option(6, 'who'),
  option(7, 'where'),
  option(8, 'rank'),
  option(11, 'file'),
];
const COMMANDS = [
  {
    name: 'game',
    description: 'd',
    integration_types: [0, 1],
    options: [option(1, 'show', { options })],
  },
  { type: 3, name: 'Quote it' },
];

async function withBot() {
  const s = await scene();
  const checker = openApiChecker();
  if (checker) s.discord.onRequest(checker.check);
  const client = new Client({
    intents: 37_377,
    partials: [Partials.Channel, Partials.Message],
    rest: { api: s.discord.apiUrl, cdn: new URL(s.discord.apiUrl).origin },
    enforceNonce: true,
  });
  onTestFinished(async () => {
    await client.destroy();
    expect(s.discord.refused).toEqual([]);
    expect(checker?.violations ?? []).toEqual([]);
  });
  await Promise.all([once(client, 'clientReady'), client.login(s.discord.token)]);
  await client.application.commands.set(COMMANDS);
  await s.discord.waitForBot();
  const heard = async (event, act) => (await Promise.all([once(client, event), act()]))[0];
  const receive = async (answer) => [(await once(client, 'interactionCreate'))[0], answer];
  return { ...s, client, heard, receive };
}

test('a command brings its options, and its deferred reply a picture', async () => {
  const { discord, server, ann, channel, receive } = await withBot();
  discord.addMember(server, ann.user, { nick: 'Annie', role: 'manager' });
  const file = { name: 'a.txt', data: 'crane' };
  const [interaction, answer] = await receive(
    ann.command('game show', {
      word: 'radar',
      size: 3,
      loud: false,
      who: ann.user,
      where: channel,
      file,
    }),
  );
  const { options } = interaction;
  expect([
    options.getSubcommand(),
    options.getString('word'),
    options.getInteger('size'),
    options.getBoolean('loud'),
  ]).toEqual(['show', 'radar', 3, false]);
  expect([options.getMember('who').displayName, options.getChannel('where').name]).toEqual([
    'Annie',
    'general',
  ]);
  expect(interaction.memberPermissions.has('ManageGuild')).toBe(true);
  await interaction.deferReply({ withResponse: true });
  expect(await (await fetch(options.getAttachment('file').url)).text()).toBe('crane');
  await interaction.editReply({
    embeds: [{ image: { url: 'attachment://b.png' } }],
    files: [{ name: 'b.png', attachment: Buffer.from('png'), description: 'A board' }],
  });
  const { message } = await answer;
  expect(message.attachments).toMatchObject([
    { name: 'b.png', alt: 'A board', data: Buffer.from('png') },
  ]);
  expect(await (await fetch(message.embeds[0].image.url)).text()).toBe('png');
  await interaction.followUp({ content: 'Psst', flags: 64 });
  expect((await interaction.fetchReply()).id).toBe(message.id);
  await interaction.deleteReply();
  expect(ann.messages()).toMatchObject([{ content: 'Psst', onlyFor: ann.user.id }]);
});

test('buttons, forms, selects, menus and autocomplete', async () => {
  const { client, ann, channel, receive } = await withBot();
  const select = { type: 3, custom_id: 's', options: [{ label: 'Greek', value: 'el' }] };
  const board = await client.channels.cache
    .get(channel.id)
    .send({ components: [row(button(1)), row(select)] });

  const [click, opened] = await receive(ann.click(board, 'B1'));
  const input = { type: 18, label: 'Word', component: { type: 4, style: 1, custom_id: 'w' } };
  await click.showModal({ custom_id: 'f', title: 'Guess', components: [input] });
  const [submit, updated] = await receive(ann.submit(await opened, { Word: 'crane' }));
  await submit.update(submit.fields.getTextInputValue('w'));
  expect(await updated).toMatchObject({
    kind: 'update',
    message: { id: board.id, content: 'crane' },
  });

  const [pick, picked] = await receive(ann.select(board, 'Greek'));
  await pick.deferUpdate();
  expect(await picked.acknowledged).toBeGreaterThan(0);
  await pick.editReply(pick.values[0]);
  expect((await picked).message).toMatchObject({ id: board.id, content: 'el' });

  const [menu, quoted] = await receive(ann.menu(ann.say('wise words'), 'Quote it'));
  await menu.reply(menu.targetMessage.content);
  expect((await quoted).message.content).toBe('wise words');

  const [typing, suggested] = await receive(ann.autocomplete('game show', 'word', 'ra'));
  await typing.respond([{ name: 'n', value: typing.options.getFocused() }]);
  expect((await suggested).suggestions).toEqual([{ name: 'n', value: 'ra' }]);
});

test.each([
  ['a thread', 0, true, (s) => s.discord.addThread(s.channel, 'side')],
  ['a DM', 1, true, (s) => s.discord.dm(s.ann.user)],
  ['a group', 2, false, (s) => s.discord.addGroup('Friends', [s.ann.user])],
  [
    'another server',
    0,
    false,
    (s) => s.discord.addChannel(s.discord.addServer('Far', { bot: false }), 'c'),
  ],
])('a command works in %s', async (_, context, hasBot, open) => {
  const s = await withBot();
  const channel = open(s);
  const [interaction, answer] = await s.receive(
    s.discord.as(s.ann.user, channel).command('game show'),
  );
  expect([interaction.context, interaction.channelId]).toEqual([context, channel.id]);
  expect(interaction.authorizingIntegrationOwners[0] != null).toBe(hasBot);
  await interaction.reply('Here');
  expect((await answer).message.content).toBe('Here');
});

test('chat, replies, reactions, history and members', async () => {
  const { discord, server, channel, ann, heard } = await withBot();
  discord.addMember(server, ann.user, { nick: 'Annie' });
  const [first] = await heard('messageCreate', () => ann.say('one'));
  expect([first.author.globalName, first.member.nickname]).toEqual(['Ann', 'Annie']);
  const [second] = await heard('messageCreate', () => ann.say('two', { replyTo: first }));
  expect([second.type, second.reference.messageId, second.mentions.repliedUser.id]).toEqual([
    19,
    first.id,
    ann.user.id,
  ]);
  expect((await heard('messageUpdate', () => ann.edit(second, 'three')))[1].content).toBe('three');
  await first.react('✅');
  const own = await first.reply('four');
  await own.edit('five');
  const history = await first.channel.messages.fetch({ limit: 2 });
  expect(history.map(({ content }) => content)).toEqual(['five', 'three']);
  expect(discord.latest(first).reactions).toEqual(['✅']);
  await own.delete();
  expect((await first.guild.members.search({ query: 'anni' })).firstKey()).toBe(ann.user.id);
  expect((await first.guild.members.fetch({ user: ann.user.id, force: true })).nickname).toBe(
    'Annie',
  );
  const [bulk] = await heard('messageDeleteBulk', () =>
    discord.deleteMessages(channel, [first, second]),
  );
  expect(bulk.size).toBe(2);
  const [direct] = await heard('messageCreate', () =>
    discord.as(ann.user, discord.dm(ann.user)).say('hi'),
  );
  expect(direct.channel.isDMBased()).toBe(true);
});

test('changes to channels and servers reach the client', async () => {
  const { discord, server, channel, client, ann, heard, receive } = await withBot();
  const [, changed] = await heard('channelUpdate', () => discord.denyBot(channel, ['AttachFiles']));
  const [interaction] = await receive(ann.command('game show'));
  for (const permissions of [changed.permissionsFor(client.user), interaction.appPermissions]) {
    expect(permissions.missing(['SendMessages', 'AttachFiles'])).toEqual(['AttachFiles']);
  }
  await heard('threadDelete', () => discord.deleteChannel(discord.addThread(channel, 'side')));
  await heard('channelDelete', () => discord.deleteChannel(channel));
  await heard('guildUnavailable', () => discord.setOutage(server, true));
  await heard('guildAvailable', () => discord.setOutage(server, false));
  await heard('guildDelete', () => discord.removeBot(server));
  expect((await heard('guildCreate', () => discord.addBot(server)))[0].name).toBe('Hall');
});

test.each(['drop', 'askToReconnect'])(
  'after %s the client resumes and misses nothing',
  async (fault) => {
    const { discord, ann, client } = await withBot();
    const contents = [];
    client.on('messageCreate', ({ content }) => contents.push(content));
    discord.gateway[fault]();
    ann.say('meanwhile');
    await discord.waitFor(() => discord.gateway.counts.resumes === 1);
    ann.say('after');
    await expect.poll(() => contents).toEqual(['meanwhile', 'after']);
    expect(discord.gateway.counts.identifies).toBe(1);
  },
);

test('events can be repeated and lost, and a fatal close is final', async () => {
  const { discord, ann, client, heard } = await withBot();
  const contents = [];
  client.ws.on('MESSAGE_CREATE', ({ content }) => contents.push(content));
  discord.gateway.loseWhen = () => true;
  ann.say('lost');
  discord.gateway.loseWhen = undefined;
  discord.gateway.repeatWhen = () => true;
  ann.say('twice');
  await expect.poll(() => contents).toEqual(['twice', 'twice']);
  client.on('shardError', () => {});
  expect((await heard('shardDisconnect', () => discord.gateway.closeWith(4004)))[0].code).toBe(
    4004,
  );
});

test('the client rides out a 429 and a late 500 without a double post', async () => {
  const { discord, channel, client } = await withBot();
  const faults = [
    { status: 429, retryAfterMs: 20 },
    { status: 500, afterEffect: true },
  ];
  discord.injectFaults(() => faults.shift());
  await client.channels.cache.get(channel.id).send('once');
  expect(discord.requests.slice(-3).map(({ status }) => status)).toEqual([429, 500, 200]);
  expect(discord.messages(channel)).toHaveLength(1);
});

const formWith = (custom_id, component) => ({
  custom_id,
  title: 'T',
  components: [{ type: 18, label: 'Field', component: { custom_id: 'field', ...component } }],
});

test('a form gives the picked channel, and takes only the kinds that it asks for', async () => {
  const { discord, server, ann, receive } = await withBot();
  const forum = discord.addChannel(server, 'forum', { kind: 'forum' });
  const [command, opened] = await receive(ann.command('game show'));
  await command.showModal(formWith('f', { type: 8, channel_types: [15] }));
  await expect(ann.submit(await opened, { field: ann.channel })).rejects.toThrow('no option');
  const [{ fields }] = await receive(ann.submit(await opened, { field: forum }));
  expect(fields.getSelectedChannels('field').first().name).toBe('forum');
});

test.each([
  ['guess~1', 'crane'],
  ['guess~2', undefined],
])('after the form guess~1, a phone fills %s with %s', async (customId, expected) => {
  const { ann, receive } = await withBot();
  async function open(id) {
    const [command, opened] = await receive(ann.command('game show'));
    await command.showModal(formWith(id, { type: 4, style: 1 }));
    return opened;
  }
  await receive(ann.submit(await open('guess~1'), { field: 'crane' }));
  expect((await open(customId)).form.components[0].component.value).toBe(expected);
});

test('a custom id of an older release can be pressed and submitted', async () => {
  const { ann, receive } = await withBot();
  const message = ann.say('an old board');
  const [press] = await receive(ann.clickRaw(message, 'old:1'));
  expect([press.isButton(), press.customId, press.message.id]).toEqual([true, 'old:1', message.id]);
  const [form] = await receive(ann.submitRaw('old:2', { word: 'crane' }, message));
  expect([form.isFromMessage(), form.fields.getTextInputValue('word')]).toEqual([true, 'crane']);
});

test('avatars are where the library looks for them, until they change', async () => {
  const { discord, server, ann, receive } = await withBot();
  discord.setAvatar(ann.user, { data: Buffer.from('everywhere') });
  discord.setAvatar(ann.user, { server, data: Buffer.from('here') });
  const [{ user, member }] = await receive(ann.command('game show'));
  const download = (owner) => fetch(owner.displayAvatarURL({ extension: 'png', size: 128 }));
  expect(await (await download(user)).text()).toBe('everywhere');
  expect(await (await download(member)).text()).toBe('here');
  discord.setAvatar(ann.user);
  expect((await download(user)).status).toBe(404);
});

test('an avatar comes in the size that is asked for, if that is a power of two', async () => {
  const { discord, ann, receive } = await withBot();
  discord.setAvatar(ann.user);
  const [{ user }] = await receive(ann.command('game show'));
  const download = (size) => fetch(`${user.displayAvatarURL({ extension: 'png' })}?size=${size}`);
  expect(decode(Buffer.from(await (await download(64)).arrayBuffer())).width).toBe(64);
  expect((await download(60)).status).toBe(400);
});

test('the library opens a DM and a forum post, and finds archived posts', async () => {
  const { discord, server, ann, client, heard } = await withBot();
  await client.users.send(ann.user.id, 'psst');
  expect(discord.messages(discord.dm(ann.user))).toMatchObject([{ content: 'psst' }]);

  const [forum] = await heard('channelCreate', () =>
    discord.addChannel(server, 'f', { kind: 'forum' }),
  );
  const post = await forum.threads.create({ name: 'Day 1', message: { content: 'first' } });
  expect((await post.fetchStarterMessage()).content).toBe('first');
  const old = discord.addThread([...server.channels].at(1), 'Day 0');
  discord.setArchived(old, true);
  expect([...(await forum.threads.fetchActive()).threads.keys()]).toEqual([post.id]);
  expect([...(await forum.threads.fetchArchived()).threads.keys()]).toEqual([old.id]);
});

test('a server that adds the bot comes with its system channel and a hidden one', async () => {
  const { discord, clock, heard } = await withBot();
  const server = discord.addServer('New', { bot: false });
  discord.setSystemChannel(server, discord.addChannel(server, 'welcome'));
  discord.denyBot(discord.addChannel(server, 'staff'), ['ViewChannel']);
  const [guild] = await heard('guildCreate', () => discord.addBot(server));
  expect([guild.systemChannel.name, guild.joinedTimestamp]).toEqual(['welcome', clock.now]);
  expect(guild.channels.cache.map(({ name, viewable }) => [name, viewable])).toEqual([
    ['welcome', true],
    ['___hidden___', false],
  ]);
});

test('a server with the commands alone authorises them, and has no bot', async () => {
  const { discord, ann, receive } = await withBot();
  const server = discord.addServer('Half', { bot: false, commands: true });
  const seat = discord.as(ann.user, discord.addChannel(server, 'general'));
  const [interaction] = await receive(seat.menu(seat.say('hi'), 'Quote it'));
  expect(interaction.authorizingIntegrationOwners[0]).toBe(server.id);
  expect(interaction.guild).toBeNull();
});

test('a role option brings the role, and the library knows whether the bot can give it', async () => {
  const { discord, server, ann, heard, receive } = await withBot();
  const role = discord.addRole(server, 'Champion');
  const [interaction] = await receive(ann.command('game show', { rank: role }));
  const picked = interaction.options.getRole('rank');
  expect([picked.name, picked.editable]).toEqual(['Champion', false]);
  await heard('roleUpdate', () => discord.grantBot(server, ['ManageRoles']));
  expect(picked.editable).toBe(true);
  await interaction.member.roles.add(picked);
  expect(discord.holdersOf(server, role)).toEqual([ann.user]);
  await heard('roleUpdate', () => discord.changeRole(server, role, { above: 'bot' }));
  expect(picked.editable).toBe(false);
});

test('selects for users, roles and channels bring what was picked', async () => {
  const { discord, server, channel, ann, client, receive } = await withBot();
  const role = discord.addRole(server, 'Champion');
  const voice = discord.addChannel(server, 'talk', { kind: 'voice' });
  const components = [5, 6, 8].map((type) =>
    row({ type, custom_id: `${type}`, ...(type === 8 && { channel_types: [0] }) }),
  );
  const message = await client.channels.cache.get(channel.id).send({ components });
  const pick = async (thing) => (await receive(ann.select(message, thing)))[0];
  expect((await pick(ann.user)).members.first().displayName).toBe('Ann');
  expect((await pick(role)).roles.first().name).toBe('Champion');
  expect((await pick(channel)).channels.first().name).toBe('general');
  await expect(ann.select(message, voice)).rejects.toThrow('no select');
});
