import { expect, test } from 'vitest';
import { MINUTE } from '../../src/core/calendar.ts';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { findRecapSchedule } from '../../src/store/recaps.ts';
import { loadServer } from '../../src/store/servers.ts';
import { roundIn } from '../support/games.ts';
import { botMessages, labelsOf, privateText, textOf } from '../support/messages.ts';
import { paste } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const { settings, general } = MESSAGES.en;

test('the controls can set all that the options of /setup can', async () => {
  const world = await startWorld();
  const { boss, channel, discord, people, server } = world;
  const other = discord.addServer('Other');
  const there = discord.addChannel(other, 'general');
  discord.addMember(other, people.boss, { role: 'manager' });
  const options = {
    language: 'en',
    timezone: 'Athens',
    colours: 'shapes',
    tracking: true,
    'results-channel': there,
    cards: true,
    'recap-channel': there,
    'recap-hour': 0,
    recap: true,
    'today-channel': there,
    'hangman-channel': there,
    ranking: 'fair',
    scene: 'balloons',
    'allow-offensive': true,
  };
  const declared = discord.commands.find(({ name }) => name === 'setup').options;
  expect(Object.keys(options).sort()).toEqual(declared.map(({ name }) => name).sort());
  await discord.as(people.boss, there).command('setup', options);

  const { message: panel } = await boss.command('setup');
  for (const [name, ...picks] of [
    ['Language', 'English'],
    ['Colours', 'shapes'],
    ['Pasted results', channel],
    ['Daily recap', channel, '0'],
    ['Board of the day', channel],
    ['Hangman channel', channel],
    ['Ranking', 'fair'],
    ['Hangman scene', 'balloons'],
  ]) {
    await boss.select(panel, name);
    for (const pick of picks) expect((await boss.select(panel, pick)).message.id).toBe(panel.id);
  }
  world.clock.advance(MINUTE);
  for (const name of [settings.cards, settings.offensive]) {
    await boss.select(panel, name);
    await boss.click(panel, 'Turn on');
  }
  await boss.select(panel, 'Time zone');
  await boss.submit(await boss.click(panel, settings.zoneButton), { timezone: 'Athens' });

  async function stored({ id }, place) {
    const { timeZoneSetAt, greeted, ...row } = await loadServer(world.db(), id);
    const { channelId, hour, dueAt } = await findRecapSchedule(world.db(), id);
    const text = JSON.stringify([row, channelId, hour, dueAt !== null]);
    return text.replaceAll(id, 'server').replaceAll(place.id, 'channel');
  }
  expect(await stored(server, channel)).toBe(await stored(other, there));

  for (const name of ['Pasted results', 'Daily recap', 'Board of the day', 'Hangman channel']) {
    await boss.select(panel, name);
    expect(await privateText(boss.click(panel, 'Turn off'))).toContain(`${name}: Off`);
  }
  const overview = await privateText(boss.select(panel, 'All settings'));
  expect(overview).toContain('Language: English');
  expect(overview).toContain(settings.cardsNeedTracking);
  await boss.select(panel, 'Pasted results');
  expect(await privateText(boss.click(panel, 'In every channel'))).toContain(settings.everywhere);
});

test('the panel refuses a channel with the reason, and anyone who no longer manages', async () => {
  const { ann, boss, channel, discord, server } = await startWorld();
  const news = discord.addChannel(server, 'news');
  discord.denyBot(news, ['SendMessages']);
  discord.denyBot(channel, ['AddReactions']);
  const { message: panel } = await boss.command('setup');
  expect(textOf(panel)).toContain(`⚠️ In <#${channel.id}> I lack the Add Reactions`);
  await boss.select(panel, 'Daily recap');
  expect(await privateText(boss.select(panel, news))).toMatch(/Daily recap: Off.*Send Messages/s);

  const { message } = await ann.command('settings');
  expect(await privateText(ann.clickRaw(message, 'setup:control:cards.0'))).toBe(
    general.needsManager,
  );
});

test('a player changes their own settings by controls, and the panel follows their language', async () => {
  const { ann } = await startWorld();
  const { message: panel } = await ann.command('settings');
  await ann.select(panel, 'Hard mode');
  expect(labelsOf((await ann.click(panel, 'Turn on')).message)).toContain('Turn off');
  expect(await privateText(ann.command('wordle practice'))).toContain('Hard mode is on');
  await ann.select(panel, 'Language');
  expect(await privateText(ann.select(panel, 'nl'))).toContain('Jouw instellingen');
});

test('a change of language, colours or zone redraws what is posted', async () => {
  const world = await startWorld();
  const { ann, boss, channel } = world;
  await boss.command('setup', { cards: true, 'today-channel': channel });
  ann.say(paste(2090, 3));
  await ann.command('wordle together');
  const round = await roundIn(world);
  await expect.poll(() => botMessages(world).length).toBe(3);

  await boss.command('setup', { language: 'nl', colours: 'shapes' });
  await round.board(MESSAGES.nl.help.legend.shapes);
  await expect
    .poll(() => botMessages(world).map(textOf))
    .toEqual(Array(3).fill(expect.stringContaining(MESSAGES.nl.help.legend.shapes)));

  await boss.command('setup', { timezone: 'Athens' });
  const midnight = Date.parse('2027-03-10T22:00:00Z') / 1000;
  await expect.poll(() => botMessages(world).map(textOf).join()).toContain(`<t:${midnight}`);
});
