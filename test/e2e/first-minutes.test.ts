import { expect, test } from 'vitest';
import { wireServer } from '../../playground/stand-in/wire.ts';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { roundIn } from '../support/games.ts';
import { botMessages, labelsOf, privateText, textOf } from '../support/messages.ts';
import { paste, settled, storedResults } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const { help, hangman, general } = MESSAGES.en;
const BUTTONS = [help.playButton, expect.stringMatching(/hangman/i), 'Menu', 'Set up'];

function serverWithoutBot(discord, names, locale = 'en-US') {
  const server = discord.addServer('New', { bot: false, locale });
  return [server, ...names.map((name) => discord.addChannel(server, name))];
}

test('the bot greets a server once, in its system channel and its language', async () => {
  const world = await startWorld();
  const { discord } = world;
  const [server, first, system] = serverWithoutBot(discord, ['first', 'system'], 'nl');
  discord.setSystemChannel(server, system);
  discord.addBot(server);
  await expect
    .poll(() => discord.messages(system).map(textOf))
    .toEqual([expect.stringContaining(MESSAGES.nl.help.greeting)]);

  discord.setOutage(server, true);
  discord.setOutage(server, false);
  await world.restart();
  discord.removeBot(server);
  discord.addBot(server);
  await settled(world);
  expect([first, system, world.channel].map((c) => discord.messages(c).length)).toEqual([0, 1, 0]);
});

test('a server that added the bot while it was not running is greeted, and an old one is not', async () => {
  const world = await startWorld();
  const { discord } = world;
  const [server, channel] = serverWithoutBot(discord, ['chat']);
  await world.restart(() => discord.addBot(server));
  await expect
    .poll(() => discord.messages(channel).map(textOf))
    .toEqual([expect.stringContaining(help.greeting)]);
  await world.restart();
  await settled(world);
  expect([channel, world.channel].map((c) => discord.messages(c).length)).toEqual([1, 0]);
});

test('the greeting goes where the bot may write, and its buttons work', async () => {
  const world = await startWorld();
  const { discord, people } = world;
  const [server, rules, chat] = serverWithoutBot(discord, ['rules', 'chat']);
  discord.setSystemChannel(server, rules);
  discord.denyBot(rules, ['SendMessages']);
  discord.addBot(server);
  const greeting = await discord.waitFor(() => discord.messages(chat)[0]);
  expect(labelsOf(greeting)).toEqual([...BUTTONS, 'Import past results']);
  expect(discord.refused).toEqual([]);

  const ann = discord.as(people.ann, chat);
  const [play, start, , setUp] = labelsOf(greeting);
  expect(await privateText(ann.click(greeting, play))).toContain('6 guesses left');
  expect(await privateText(ann.click(greeting, setUp))).toBe(general.needsManager);
  await ann.click(greeting, start).acknowledged;
  await (await roundIn(world, chat)).board(hangman.title);
  expect(textOf(discord.latest(greeting))).toContain(help.greeting);
});

test('a mention of the bot or its role gets the greeting, unless it is a reply or a result', async () => {
  const world = await startWorld();
  const { ann, discord } = world;
  ann.say(`<@${discord.bot.id}> what do you do?`);
  const greeting = await discord.waitFor(() => botMessages(world)[0]);
  expect([textOf(greeting), labelsOf(greeting)]).toEqual([help.greeting, BUTTONS]);
  ann.say('thanks', { replyTo: greeting });
  ann.say(`<@${discord.bot.id}> ${paste(2090, 3)}`);
  await settled(world);
  expect(botMessages(world)).toHaveLength(1);

  const { roles } = wireServer(discord, world.server);
  ann.say(`<@&${roles.find(({ name }) => name === 'bot').id}>`);
  await expect.poll(() => botMessages(world).map(textOf)).toEqual([help.greeting, help.greeting]);
});

test('/help offers Set up to managers only, and explains the marks that the player sees', async () => {
  const { ann, boss } = await startWorld();
  expect(labelsOf((await boss.command('help')).message)).toContain('Set up');
  expect(labelsOf((await ann.command('help')).message)).not.toContain('Set up');
  await ann.command('settings', { colours: 'shapes' });
  expect(await privateText(ann.command('help'))).toContain('● right place, ▲ elsewhere');
});

test('without the intent the bot says so, and answers commands', async () => {
  const { ann, logs } = await startWorld({ messageContent: false });
  const warning = logs.map((line) => JSON.parse(line)).find(({ level }) => level === 'warn');
  expect(warning.msg).toMatch(/Message Content intent/);
  expect(await privateText(ann.command('help'))).toContain('I cannot read chat');
});

test('the form for the time zone keeps its text after a mistake', async () => {
  const { boss } = await startWorld();
  const { message } = await boss.command('setup');
  await boss.select(message, 'Time zone');
  const values = { timezone: 'Amsterdm' };
  const { message: refusal } = await boss.submit(
    await boss.click(message, 'Set the time zone'),
    values,
  );
  expect(textOf(refusal)).toContain('do not know that time zone');

  const reopened = await boss.click(refusal, general.editButton);
  expect(reopened.form.components[0].component.value).toBe('Amsterdm');
  const saved = await privateText(boss.submit(reopened, { timezone: 'Amsterdam' }));
  expect(saved).toContain('It is now Wed 13:00 in `Europe/Amsterdam`');
});

test.each(['setup', 'settings'])('/%s asks about BST, and takes an offset', async (command) => {
  const { boss } = await startWorld();
  const { message } = await boss.command(command, { timezone: 'BST', colours: 'contrast' });
  expect(labelsOf(message)).toEqual(['London · Wed 12:00', 'Dhaka · Wed 18:00']);
  expect(await privateText(boss.command(command))).toMatch(/zone: Automatic\nColours: High/);
  expect(await privateText(boss.click(message, 'London · Wed 12:00'))).toContain(
    'Time zone: `Europe/London`',
  );
  expect(await privateText(boss.command(command, { timezone: 'UTC+13' }))).toMatch(
    /Thu 01:00 in `UTC\+13`.*summer time/,
  );
  expect(await privateText(boss.command('wordle play'))).toContain('435');
});

test('a group that pasted before the bot came has a whole first recap, and can import the rest', async () => {
  const world = await startWorld({ at: '2027-03-01T12:00:00Z' });
  const { clock, discord, people } = world;
  const [server, chat] = serverWithoutBot(discord, ['chat']);
  discord.addMember(server, people.ann);
  discord.addMember(server, people.boss, { role: 'manager' });
  const [ann, boss] = [people.ann, people.boss].map((user) => discord.as(user, chat));
  const counted = () => storedResults({ ...world, server });
  ann.say(paste(2081, 5));
  clock.set('2027-03-09T12:00:00Z');
  ann.say(paste(2089, 3));
  clock.set('2027-03-10T12:00:00Z');
  discord.addBot(server);
  await expect.poll(counted).toEqual(['Ann wordle 2089 3']);

  const { message: overview } = await boss.command('setup', { 'recap-channel': chat });
  const recap = await discord.waitFor(() =>
    discord.messages(chat).find((message) => labelsOf(message).includes('Remind me')),
  );
  expect(textOf(recap)).toContain('Ann');
  await boss.click(overview, 'Import past results');
  await expect.poll(counted).toEqual(['Ann wordle 2081 5', 'Ann wordle 2089 3']);
});
