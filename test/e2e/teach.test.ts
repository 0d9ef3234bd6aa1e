import { expect, test } from 'vitest';
import { DAY } from '../../src/core/calendar.ts';
import { exportPerson } from '../../src/store/personal-data.ts';
import {
  buttonsOf,
  labelsOf,
  pictured,
  privateText,
  publicMessage,
  textOf,
} from '../support/messages.ts';
import { deleteData } from '../support/privacy.ts';
import { paste, settled } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const TRACK = 'Track this game';
const orbit = (score, ago = 0, name = 'Orbit') =>
  `${name} #${400 - ago}\nScore: ${score}\nStreak: 7\n🟣🟣⚪🟣⚪\nhttps://${name.toLowerCase()}.example.com`;

const rows = (world, table) => world.db().selectFrom(table).selectAll().execute();
const isTicked = ({ discord }, message) => discord.latest(message).reactions.includes('✅');
const shown = async (answering) => (await answering).message;

async function teach(world, message) {
  const { boss } = world;
  const preview = await shown(boss.menu(message, TRACK));
  expect(await privateText(boss.click(preview, 'Save'))).toMatch(/^✅/);
  await expect.poll(() => rows(world, 'gameReadings')).toEqual([]);
}

async function manage({ boss }, name) {
  return shown(boss.select(await shown(boss.command('games')), name));
}

/** Waits until the results are these, as "name score points", and checks the totals against them. */
async function expectPoints(world, expected) {
  const nameOf = (id) => Object.values(world.people).find((user) => user.id === id).name;
  const line = ({ userId, score, points }) => `${nameOf(userId)} ${score} ${points}`;
  await expect.poll(async () => (await rows(world, 'results')).map(line).sort()).toEqual(expected);
  const results = await rows(world, 'results');
  for (const total of (await rows(world, 'resultTotals')).filter(
    ({ firstDay }) => firstDay === 0,
  )) {
    const own = results.filter(
      ({ userId, game }) => userId === total.userId && game === total.game,
    );
    expect(total.points).toBe(own.reduce((sum, { points }) => sum + points, 0));
  }
}

test('a manager teaches a game from one paste, and its history is counted', async () => {
  const world = await startWorld();
  const { ann, bob, mod, boss, clock } = world;
  const old = clock.now() - 60 * DAY;
  bob.say(orbit('1,250', 60), { at: old });
  bob.say(paste(2030, 3), { at: old + 1000 });
  const both = bob.say(`${paste(2090, 4)}\n\n${orbit(640)}`);
  mod.say('Orbit #400 was brutal, did anyone get a Score: 900?');
  const taught = ann.say(`my secret is pineapple\n${orbit(820)}`);
  await settled(world);
  expect(ann.commands().map(({ name }) => name)).not.toContain(TRACK);

  let preview = await shown(boss.menu(taught, TRACK));
  expect(preview.onlyFor).toBeDefined();
  expect(textOf(preview)).toMatch(
    /^Orbit\n.*\*\*820\*\* · Ann · #400\nI found 2 pastes.*\*\*640\*\* · Bob.*\*\*1,250\*\* · Bob · #340.*highest/s,
  );
  const { options } = buttonsOf(preview)[0];
  expect(options[0]).toMatchObject({ label: '820 · Score: ▸820◂', default: true });
  const streak = options.find(({ label }) => label.startsWith('7 '));
  expect(textOf(await shown(boss.select(preview, streak.value)))).toContain('**7** · Ann');
  await boss.select(preview, options[0].value);
  await boss.click(preview, 'Make lowest win');

  const named = (name) => boss.click(preview, 'Rename').then((form) => boss.submit(form, { name }));
  expect(await privateText(named('@everyone **'))).toContain('A name starts with');
  preview = await shown(named('Orbit & Co'));
  expect(textOf(preview)).toMatch(/^Orbit & Co\n.*lowest score wins/s);
  expect(await privateText(boss.click(preview, 'Save'))).toContain('now tracks **Orbit & Co**');

  // Bob's old Wordle is left to an import.
  await expectPoints(world, ['Ann 820 2', 'Bob 1250 1', 'Bob 4 3', 'Bob 640 4']);
  await expect.poll(() => [taught, both].map((one) => isTicked(world, one))).toEqual([true, true]);
  expect(JSON.stringify(await rows(world, 'serverGames'))).not.toMatch(/pineapple|820/);
  expect(await privateText(boss.menu(taught, TRACK))).toContain(
    'already read that as **Orbit & Co**',
  );

  await world.restart();
  const later = mod.say(orbit(700));
  await expect.poll(() => isTicked(world, later)).toBe(true);
  const game = 'orbit & co';
  expect(textOf(await publicMessage(ann.command('wordle leaderboard', { game })))).toMatch(
    /1\. Bob: 5 points.*2\. Mod: 3 points.*3\. Ann: 1 point.*day's plac/,
  );
  expect(textOf(await publicMessage(bob.command('wordle stats', { game })))).toContain(
    'Points by placing: 6 points: 0, 5 points: 1',
  );
  expect(textOf(await publicMessage(bob.menu(taught, 'Draw as grid')))).toContain(
    'purple, purple, white',
  );
});

test("a taught game's points follow every change to the day's field", async () => {
  const world = await startWorld();
  const { ann, bob, mod, boss, discord, server, people } = world;
  const first = ann.say(orbit(500));
  await teach(world, first);
  await expectPoints(world, ['Ann 500 1']);
  const second = bob.say(orbit(600));
  mod.say(orbit(700));
  const last = boss.say(orbit(800));
  await expectPoints(world, ['Ann 500 1', 'Bob 600 2', 'Boss 800 6', 'Mod 700 4']);
  ann.edit(first, orbit(900));
  await expectPoints(world, ['Ann 900 6', 'Bob 600 1', 'Boss 800 4', 'Mod 700 2']);
  await boss.command('results void', { player: people.ann, game: 'Orbit' });
  await expectPoints(world, ['Bob 600 1', 'Boss 800 5', 'Mod 700 3']);
  await boss.command('results exclude', { player: people.mod });
  await expectPoints(world, ['Bob 600 2', 'Boss 800 4']);
  await boss.command('results restore', { player: people.mod });
  boss.delete(last);
  await expectPoints(world, ['Bob 600 2', 'Mod 700 4']);
  const { withdrawnScores } = await exportPerson(world.db(), people.boss.id);
  expect(withdrawnScores).toMatchObject([{ game: 'Orbit', firstScore: 800 }]);

  discord.removeMember(server, people.mod);
  await bob.command('wordle leaderboard', { game: 'Orbit' });
  await expectPoints(world, ['Bob 600 1', 'Mod 700 1']);
  expect(isTicked(world, second)).toBe(true);
});

test('a taught game exists in its own server only', async () => {
  const world = await startWorld();
  const { ann, discord, people } = world;
  await teach(world, ann.say(orbit(500)));
  const channel = discord.addChannel(discord.addServer('Others'), 'general');
  const elsewhere = discord.as(people.ann, channel);
  const unread = elsewhere.say(orbit(600));
  await settled(world, elsewhere);
  expect(isTicked(world, unread)).toBe(false);
  expect(await privateText(elsewhere.command('games'))).not.toContain('Orbit');
  expect(await privateText(elsewhere.command('wordle stats'))).not.toContain('Orbit');
  expect((await exportPerson(world.db(), people.ann.id)).results).toMatchObject([
    { game: 'Orbit', score: 500 },
  ]);
  const [file] = (await shown(world.boss.command('results export'))).attachments;
  expect(String(discord.file(file.id).data)).toMatch(
    /,Orbit \(orbit-\w+\),400,\d+,Ann,\w+,500,points,1,/,
  );
});

test("a taught game's export goes into another server that has taught it, until that forgets it", async () => {
  const world = await startWorld();
  const { ann, bob, boss, discord, people } = world;
  await teach(world, ann.say(orbit(500)));
  bob.say(orbit(600));
  await expectPoints(world, ['Ann 500 2', 'Bob 600 4']);
  const [exported] = (await shown(boss.command('results export'))).attachments;

  const other = discord.addServer('New home');
  for (const user of [people.ann, people.bob]) discord.addMember(other, user);
  discord.addMember(other, people.boss, { role: 'manager' });
  const there = { ...world, boss: discord.as(people.boss, discord.addChannel(other, 'general')) };
  await teach(there, there.boss.say(orbit(700)));
  const file = { name: 'results.csv', data: discord.file(exported.id).data };
  await there.boss.click(await shown(there.boss.command('results import', { file })), 'Import');
  const placed = async (guildId) =>
    (await rows(world, 'results'))
      .filter((row) => row.guildId === guildId)
      .map(({ score, points }) => `${score} ${points}`)
      .sort();
  await expect.poll(() => placed(other.id)).toEqual(['500 1', '600 3', '700 5']);

  const panel = await manage(there, 'Orbit');
  await there.boss.click(panel, 'Forget');
  await there.boss.click(panel, 'Forget');
  await expect.poll(() => rows(world, 'claims')).toHaveLength(2);
  await expectPoints(world, ['Ann 500 2', 'Bob 600 4']);
});

test('a taught game has cards, a recap and titles, and all follow a deletion of data', async () => {
  const world = await startWorld();
  const { ann, bob, boss, channel, clock, people } = world;
  const posted = (name) => pictured(world, name).map(textOf);
  const champions = async () => (await rows(world, 'titles')).map(({ userId }) => userId);
  clock.set('2027-03-14T12:00:00Z');
  await teach(world, bob.say(orbit(500)));
  await boss.command('setup', { cards: true, 'recap-channel': channel });
  ann.say(orbit(820));
  await expect.poll(() => posted('')).toEqual([expect.stringMatching(/Ann.*Orbit.*820/s)]);

  clock.set('2027-03-15T09:00:00Z');
  await expect
    .poll(() => posted('recap').join())
    .toMatch(/👑 Orbit #?400: Ann with 820.*Orbit champion: Ann with 4 points/s);
  await expect.poll(champions).toEqual([people.ann.id]);

  await deleteData(ann);
  await expectPoints(world, ['Bob 500 1']);
  await expect.poll(() => posted('').join()).not.toMatch(/Ann|820/);
  expect(posted('recap').join()).toContain('Orbit champion: Bob with 1 point');
  await expect.poll(champions).toEqual([people.bob.id]);
});

test('a paste that was missed adds its form to a built-in game', async () => {
  const world = await startWorld();
  const { ann, boss } = world;
  const missed = ann.say(
    'Wordle 2,090\nSolved in 4 guesses\n⬛🟨⬛⬛🟩\n⬛🟨⬛⬛🟩\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩',
  );
  await settled(world);
  expect(isTicked(world, missed)).toBe(false);
  expect(await privateText(boss.menu(missed, TRACK))).toMatch(
    /\*\*4\/6\*\* · Ann.*adds this form/s,
  );
  await teach(world, missed);
  await expectPoints(world, ['Ann 4 3']);
  expect((await rows(world, 'results'))[0].game).toBe('wordle');
  const panel = await shown(boss.click(await manage(world, 'Wordle'), 'Remove added forms'));
  expect(labelsOf(panel)).not.toContain('Remove added forms');
  expect(await privateText(boss.menu(ann.say('see you at 8'), TRACK))).toMatch(/^I see no/);
});

test('/games lists what is played, and a manager renames, switches off and forgets', async () => {
  const world = await startWorld();
  const { ann, bob, boss } = world;
  const first = ann.say(orbit(500));
  await teach(world, first);
  const both = bob.say(`${paste(2090, 4)}\n\n${orbit(640)}`);
  await expectPoints(world, ['Ann 500 2', 'Bob 4 3', 'Bob 640 4']);
  const list = await shown(ann.command('games'));
  expect(textOf(list)).toMatch(
    /✅ \[Orbit\]\(https:\/\/orbit.example.com\)\n⬜ \[Wordle\]\(https:/,
  );
  expect(list.components).toEqual([]);

  const panel = await manage(world, 'Orbit');
  const named = (name) => boss.click(panel, 'Rename').then((form) => boss.submit(form, { name }));
  expect(await privateText(named('wordle'))).toContain('has that name');
  expect(await privateText(named('Comet'))).toMatch(/^Comet\nTaught in this server · 2 results/);

  await boss.click(panel, 'Switch off');
  const whileOff = boss.say(orbit(900));
  ann.edit(first, `${orbit(500)}\nphew`);
  await settled(world);
  await expectPoints(world, ['Ann 500 2', 'Bob 4 3', 'Bob 640 4']);
  expect(await privateText(boss.menu(whileOff, TRACK))).toContain('**Comet** is switched off');
  await boss.click(panel, 'Switch on');
  await expectPoints(world, ['Ann 500 1', 'Bob 4 3', 'Bob 640 3', 'Boss 900 5']);

  const stale = await manage(world, 'Comet');
  expect(await privateText(boss.click(panel, 'Forget'))).toContain('deletes its 3 results');
  expect(await privateText(boss.click(panel, 'Forget'))).toMatch(/is forgotten(?!.*\[Comet)/s);
  await world.restart();
  await expectPoints(world, ['Bob 4 3']);
  await expect.poll(() => [first, both].map((one) => isTicked(world, one))).toEqual([false, true]);
  await expect.poll(() => rows(world, 'serverGames')).toMatchObject([{ purging: 0 }]);
  const traces = [await rows(world, 'withdrawnScores'), await rows(world, 'streaks')];
  expect(JSON.stringify(traces)).not.toContain('orbit');
  expect(await privateText(boss.click(stale, 'Switch off'))).toContain('no longer has that game');
  await teach(world, first);
  await expectPoints(world, ['Ann 500 1', 'Bob 4 3', 'Bob 640 3', 'Boss 900 5']);
});

test('Find more and an import name the untracked games, each a tap from its preview', async () => {
  const world = await startWorld();
  const { ann, bob, boss, clock, discord, channel } = world;
  for (const ago of [1, 2, 3]) ann.say(orbit(100 * ago, ago), { at: clock.now() - ago * DAY });
  const lone = bob.say(orbit(12, 0, 'Quasar'));
  const named = '- Orbit: 3 pastes\n- Quasar: 1 paste';
  const found = await shown(boss.click(await shown(boss.command('games')), 'Find more'));
  expect(found.content).toContain(named);
  expect(await privateText(boss.click(found, 'Orbit'))).toContain('**100** · Ann · #399');

  await boss.command('import');
  const report = await discord.waitFor(() =>
    discord.messages(channel).find(({ content }) => content.includes(named)),
  );
  expect(await privateText(ann.click(report, 'Orbit'))).toContain('Manage Server');
  bob.delete(lone);
  expect(await privateText(boss.click(report, 'Quasar'))).toContain('no longer read that paste');
  await boss.click(await shown(boss.click(report, 'Orbit')), 'Save');
  await expectPoints(world, ['Ann 100 1', 'Ann 200 1', 'Ann 300 1']);
});

test('a server can teach fifty games, and is told so at the next', async () => {
  const world = await startWorld();
  const { ann, boss, server } = world;
  await teach(world, ann.say(orbit(500)));
  const [{ definition }] = await rows(world, 'serverGames');
  const copies = Array.from({ length: 48 }, (_, index) => {
    const id = `copy-${index}`;
    const copy = { ...JSON.parse(definition.replaceAll('Orbit', `Copy${index}x`)), id };
    return { guildId: server.id, id, definition: JSON.stringify(copy) };
  });
  await world.db().insertInto('serverGames').values(copies).execute();
  await teach(world, ann.say(orbit(5, 0, 'Quasar')));
  expect(await privateText(boss.menu(ann.say(orbit(5, 0, 'Pulsar')), TRACK))).toContain('50 games');
  const second = await privateText(boss.click(await shown(boss.command('games')), 'Next'));
  expect(second).toContain('2 of 5');
});
