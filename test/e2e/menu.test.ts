import { expect, test } from 'vitest';
import { COMMAND_ENTRIES } from '../../src/commands/help/entries.ts';
import { MINUTE } from '../../src/core/calendar.ts';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { latestSeason } from '../../src/store/seasons.ts';
import { roundIn } from '../support/games.ts';
import { buttonsOf, labelsOf, privateText, publicMessage, textOf } from '../support/messages.ts';
import { paste, settled, storedResults } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const { general, help } = MESSAGES.en;

/** The menu itself, and the moves in a game, which are buttons on its board. */
const NEED_NO_ENTRY = ['help', 'wordle guess', 'hangman guess', 'hangman stop'];

/** Taps these buttons in turn, from /help, and gives the last answer. */
async function tap(seat, ...labels) {
  let answer = await seat.command('help');
  for (const label of labels) answer = await seat.click(answer.message, label);
  return answer;
}

async function page(seat, ...labels) {
  return (await tap(seat, ...labels)).message;
}

test('every command is within three taps of /help, and every button there works', async () => {
  const { boss, clock, discord, server } = await startWorld();
  const reached = new Set(NEED_NO_ENTRY);
  async function pressAll(...taps) {
    const seat = discord.as(boss.user, discord.addChannel(server, 'fresh'));
    const shown = await page(seat, ...taps);
    for (const { custom_id: id, label } of buttonsOf(shown)) {
      clock.advance(MINUTE);
      if (id.startsWith('help:')) {
        if (label !== 'Back' && taps.length < 2) await pressAll(...taps, label);
        continue;
      }
      const pressed = seat.click(shown, id);
      await pressed.acknowledged;
      const answer = await Promise.race([pressed, undefined]);
      expect(Object.values(general.trouble), id).not.toContain(textOf(answer?.message));
      if (id.startsWith('run:')) reached.add(id.split(':')[1]);
      if (textOf(answer?.message).startsWith('Server settings')) reached.add('setup');
    }
  }
  await pressAll();
  const paths = discord.commands
    .filter(({ type }) => type === 1)
    .flatMap(({ name, options = [] }) =>
      options[0]?.type === 1 ? options.map((sub) => `${name} ${sub.name}`) : name,
    );
  expect([...reached].sort()).toEqual(paths.sort());
  expect(COMMAND_ENTRIES.filter(({ command }) => !paths.includes(command))).toEqual([]);
});

test('what a command has to know is picked in a form', async () => {
  const world = await startWorld();
  const { ann, bob, boss, people } = world;
  ann.say(paste(2090, 3));
  bob.say(paste(2090, 4));
  await settled(world);
  const versus = await tap(ann, 'How we are doing', 'Head to head');
  expect(versus.form.title).toBe('Head to head');
  expect(textOf(await publicMessage(ann.submit(versus, { Player: people.bob })))).toMatch(
    /Ann.*Bob/s,
  );

  await boss.submit(await tap(boss, 'Manage', 'Results', 'Void'), {
    Player: people.bob,
    Game: 'Wordle',
  });
  expect(await storedResults(world)).toEqual(['Ann wordle 2090 3']);

  const pastDay = await tap(ann, 'Play alone', 'A past day');
  expect(await privateText(ann.submit(pastDay, { Day: '2027-03-01' }))).toContain('425');

  await ann.submit(await tap(ann, 'Play together', 'Hangman match'), { Rounds: '3' });
  await (await roundIn(world)).board('1 of 3');
});

test('a season starts from a form, which keeps what was typed when the role is refused', async () => {
  const { boss, db, discord, server } = await startWorld();
  const role = discord.addRole(server, 'Champion');
  const values = { Name: 'Spring cup', 'Last day': '2027-03-31', role };
  const { message: refusal } = await boss.submit(
    await tap(boss, 'Manage', 'Start a season'),
    values,
  );
  expect(textOf(refusal)).toContain('Manage Roles');

  discord.grantBot(server, ['ManageRoles']);
  await publicMessage(boss.submit(await boss.click(refusal, general.editButton), {}));
  expect(await latestSeason(db(), server.id)).toMatchObject({
    name: 'Spring cup',
    roleId: role.id,
  });
});

test('a word list is added, played and removed without a command', async () => {
  const world = await startWorld();
  const { ann, boss } = world;
  expect(await privateText(tap(boss, 'Manage', 'Word lists', 'Remove a list'))).toBe(
    help.nothingToPick,
  );
  await boss.submit(await tap(boss, 'Manage', 'Word lists', 'Add a list'), {
    name: 'Pets',
    words: 'cat\nhamster',
  });
  await ann.submit(await tap(ann, 'Play together', 'Our words'), { 'Word list': 'Pets' });
  await (await roundIn(world)).board('Pets');
  const removing = await tap(boss, 'Manage', 'Word lists', 'Remove a list');
  expect(await privateText(boss.submit(removing, { Name: 'Pets' }))).toContain('Pets');
  expect(await privateText(tap(boss, 'Manage', 'Word lists', 'Remove a list'))).toBe(
    help.nothingToPick,
  );
});

test("a button and its form have their command's preconditions", async () => {
  const { ann, boss, channel, discord, people } = await startWorld();
  const { message } = await ann.command('help');
  expect(labelsOf(message)).not.toContain('Manage');
  expect(await privateText(ann.clickRaw(message, 'run:results export:'))).toBe(
    general.needsManager,
  );
  expect(
    await privateText(ann.submitRaw('run:words remove:', { name: 'Pets' }, message)),
  ).toContain(general.needsManager);

  const together = await page(boss, 'Play together');
  discord.denyBot(channel, ['AttachFiles']);
  expect(await privateText(boss.click(together, 'Race'))).toContain('Attach Files');
  const closed = await page(boss, 'Play together');
  expect([textOf(closed), labelsOf(closed)]).toEqual([
    expect.stringContaining('Attach Files'),
    ['Back'],
  ]);

  const inDm = await page(discord.as(people.ann, discord.dm(people.ann)), 'How we are doing');
  expect(labelsOf(inDm)).toContain('My statistics');
  expect(labelsOf(inDm)).not.toContain('Head to head');
  expect(textOf(inDm)).toContain(general.needsServer);
});

test('the menu opens in private from a public message, and turns its pages in place', async () => {
  const { ann, discord, channel } = await startWorld();
  ann.say(`<@${discord.bot.id}>`);
  const greeting = await discord.waitFor(() => discord.messages(channel)[1]);
  const { message: home } = await ann.click(greeting, 'Menu');
  expect(home.onlyFor).toBeDefined();
  expect((await ann.click(home, 'Play alone')).message.id).toBe(home.id);
  expect(textOf((await ann.click(home, 'Back')).message)).toBe(textOf(home));
  expect(textOf(discord.latest(greeting))).toBe(help.greeting);
});
