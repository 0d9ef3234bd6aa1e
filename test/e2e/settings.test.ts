import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { markPaint } from '../../src/render/theme.ts';
import { playDaily, roundIn } from '../support/games.ts';
import { privateText, publicMessage } from '../support/messages.ts';
import { paste } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

/** Whether a picture shows the right letters in this set of colours. `/wordle grid` has its own. */
function hasColour(message, colours) {
  const [{ name, data: png }] = message.attachments;
  const grid = { normal: '#6aaa64', contrast: '#f5793a' };
  const fill = name === 'grid.png' ? grid[colours] : markPaint('correct', colours).fill;
  const { data } = PNG.sync.read(Buffer.from(png));
  return data.includes(Buffer.from(`${fill.slice(1)}ff`, 'hex'));
}

test("private replies are in the player's language, public ones in the server's", async () => {
  const world = await startWorld();
  const { ann, boss, discord, channel } = world;
  const greek = discord.as(discord.addUser('Nikos', { locale: 'el' }), channel);
  await boss.command('setup', { language: 'nl' });
  expect(await privateText(greek.command('hangman start'))).toBe(MESSAGES.el.rounds.started);
  await (await roundIn(world)).board(MESSAGES.nl.hangman.howTo);
  expect(await privateText(ann.command('wordle play'))).toMatch(
    /Wordhall Nederlands.*6 guesses left/s,
  );

  expect(await privateText(ann.command('settings', { language: 'el' }))).toContain(
    MESSAGES.el.settings.playerTitle,
  );
  expect(await privateText(ann.command('wordle play'))).toContain('Wordhall Ελληνικά');
  expect(await privateText(ann.command('settings', { language: 'auto' }))).toContain(
    'Language: Automatic',
  );
});

test('every picture with marks obeys the colours', async () => {
  const world = await startWorld();
  const { ann } = world;
  const pictures = async () => {
    // A result is shared once in a channel.
    const seat = world.discord.as(ann.user, world.discord.addChannel(world.server, 'another'));
    const { message: board } = await seat.command('wordle play');
    const answers = [
      await seat.click(board, 'Share'),
      await seat.click(board, 'Analyse'),
      await ann.command('wordle grid', { word: 'ab', guesses: 'ab' }),
      await ann.command('wordle share', { result: paste(1, 2) }),
    ];
    return [board, ...answers.map(({ message }) => message)];
  };
  await playDaily(world, ann, 2);
  expect((await pictures()).map((message) => hasColour(message, 'normal'))).not.toContain(false);
  await ann.command('settings', { colours: 'contrast' });
  const contrast = await pictures();
  await ann.command('settings', { colours: 'shapes' });
  for (const [index, message] of (await pictures()).entries()) {
    expect([hasColour(message, 'contrast'), hasColour(message, 'normal')]).toEqual([true, false]);
    expect(
      Buffer.compare(message.attachments[0].data, contrast[index].attachments[0].data),
    ).not.toBe(0);
  }
});

test("the server's colours apply to its shared board, and to players who chose none", async () => {
  const world = await startWorld();
  await world.boss.command('setup', { colours: 'contrast' });
  await world.ann.command('wordle together');
  const round = await roundIn(world);
  await world.ann.command('wordle guess', { word: round.word });
  expect(hasColour(await round.board('found it'), 'contrast')).toBe(true);
  expect(
    hasColour(
      await publicMessage(world.bob.command('wordle grid', { word: 'a', guesses: 'a' })),
      'contrast',
    ),
  ).toBe(true);
});

test('one setting changes at a time, and hard mode applies to new games', async () => {
  const { ann } = await startWorld();
  await ann.command('settings', { hard: true });
  await ann.command('settings', { timezone: 'athens' });
  expect(await privateText(ann.command('settings', { timezone: 'Mars', hard: false }))).toContain(
    'do not know that time zone',
  );
  expect(await privateText(ann.command('settings'))).toMatch(/Europe\/Athens.*Hard mode: On/s);
  expect(await privateText(ann.command('wordle practice'))).toContain('Hard mode is on');
});

test('time zones are suggested', async () => {
  const { boss } = await startWorld();
  const suggest = async (text) =>
    (await boss.autocomplete('setup', 'timezone', text)).suggestions.map(({ value }) => value);
  expect(await suggest('new y')).toEqual(['America/New_York']);
  expect(await suggest('kyiv')).toEqual(['Europe/Kyiv']);
  expect(await suggest('')).toHaveLength(25);
  expect(await suggest('nowhere at all')).toEqual([]);
});

test('/setup is for managers, and checks the recap channel before it saves', async () => {
  const { ann, boss, discord, server } = await startWorld();
  expect(ann.commands().map(({ name }) => name)).not.toContain('setup');
  expect(await privateText(boss.command('setup', { 'recap-hour': 7 }))).toContain(
    'needs a channel',
  );
  const news = discord.addChannel(server, 'news');
  discord.denyBot(news, ['SendMessages']);
  expect(
    await privateText(boss.command('setup', { 'recap-channel': news, language: 'el' })),
  ).toContain('Send Messages');
  expect(await privateText(boss.command('setup'))).toMatch(
    /Language: Automatic.*Daily recap: Off/s,
  );

  discord.denyBot(news, []);
  expect(
    await privateText(boss.command('setup', { 'recap-channel': news, 'recap-hour': 0 })),
  ).toContain(`In <#${news.id}> at 0:00`);
  expect(await privateText(boss.command('setup', { recap: false }))).toContain('Daily recap: Off');
});

test('tracking and the recap come back on in the channels that they had', async () => {
  const { boss, discord, server } = await startWorld();
  const results = discord.addChannel(server, 'results');
  const setup = (options) => privateText(boss.command('setup', options));
  await setup({ 'results-channel': results, 'recap-channel': results });
  expect(await setup({ tracking: false, recap: false })).not.toContain(results.id);
  expect(await setup({ cards: true })).toContain('Daily recap: Off');
  expect((await setup({ tracking: true, recap: true })).split(results.id)).toHaveLength(3);
  expect(await setup({ tracking: true })).toContain('Recorded in every channel');
});

test('/setup never shows a deleted channel', async () => {
  const { boss, discord, server } = await startWorld();
  const doomed = discord.addChannel(server, 'doomed');
  const setup = (options) => privateText(boss.command('setup', options));
  const uses = ['results', 'recap', 'today', 'hangman'].map((use) => [`${use}-channel`, doomed]);
  expect((await setup(Object.fromEntries(uses))).split(doomed.id)).toHaveLength(5);
  discord.deleteChannel(doomed);
  expect(await setup()).not.toContain(doomed.id);
  expect(await setup()).toContain('Pasted results: Its channel was deleted');
  expect(await setup({ recap: true })).toContain('needs a channel');
});

test('/setup warns of each chosen channel that the bot cannot post in', async () => {
  const { boss, discord, server, channel } = await startWorld();
  const [results, news] = ['results', 'news'].map((name) => discord.addChannel(server, name));
  const thread = discord.addThread(channel, 'games');
  const setup = (options) => privateText(boss.command('setup', options));
  discord.denyBot(results, ['SendMessages']);
  const chosen = { 'results-channel': results, 'recap-channel': news, 'today-channel': thread };
  expect(await setup(chosen)).not.toContain('⚠️');
  expect(await setup({ cards: true })).toContain(`In <#${results.id}> I lack the Send Messages`);

  discord.denyBot(news, ['AttachFiles']);
  discord.setLocked(thread, true);
  const overview = await setup();
  expect(overview).toContain(`In <#${news.id}> I lack the Attach Files`);
  expect(overview).toContain(`<#${thread.id}> is locked`);
});
