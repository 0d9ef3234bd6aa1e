import { expect, test } from 'vitest';
import { DAY, isoDate } from '../../src/core/calendar.ts';
import { addFileImport, fileImportsUnderWay } from '../../src/store/file-imports.ts';
import { resultsOfDay } from '../../src/store/results.ts';
import { titlesOf } from '../../src/store/titles.ts';
import { dateCell, workbook } from '../core/tables/workbooks.ts';
import { everyRow } from '../store/sample.ts';
import { buttonsOf, labelsOf, privateText, textOf } from '../support/messages.ts';
import { paste, settled, storedResults } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const N = 2090;
const TODAY = 20_887;

const send = async (seat, data, options = { game: 'wordle' }) => {
  const file = { name: 'sheet.csv', data: Buffer.from(data) };
  return (await seat.command('results import', { file, ...options })).message;
};
const pickMember = (seat, preview, user) =>
  seat.select(preview, user, buttonsOf(preview)[1].custom_id);
const finished = ({ db }) =>
  expect.poll(() => fileImportsUnderWay(db()), { timeout: 180_000 }).toEqual([]);
const shown = ({ discord, channel }, text) =>
  discord.waitFor(() => discord.messages(channel).find((m) => !m.onlyFor && text.test(m.content)));

async function imported(world, data, seat = world.boss, options = undefined) {
  const answer = await privateText(seat.click(await send(seat, data, options), 'Import'));
  await finished(world);
  return answer;
}

async function undoLatest(world) {
  const { message } = await world.boss.command('results undo');
  await world.boss.click(message, 'Undo the import');
  await finished(world);
}

/** What the tables of a server are drawn from. */
async function tablesOf({ db }, guildId) {
  const rows = await everyRow(db());
  return ['results', 'result_totals', 'streaks'].map((table) =>
    rows[table]
      .filter((row) => row.guild_id === guildId)
      .map(({ guild_id, message_id, source, detail, bare, ...row }) => JSON.stringify(row))
      .sort(),
  );
}

test('a sheet is asked about, shown and matched, and stored only by Import', async () => {
  const world = await startWorld();
  const { boss, ann, discord, people } = world;
  const sheet = [
    'Our Wordle;;;;',
    'Date;ANN 🦊;Robert;Zoe;Notes',
    '1/2/2027;4/6;X;2;hard one',
    '',
    '2/2/2027;3;seven;3;',
    '3/2/2027;;5;4;',
    'Total;7;12;9;',
  ].join('\r\n');
  expect(await privateText(boss.command('results import'))).toContain('2026-01-30');
  const whichGame = await send(boss, sheet, {});
  const { message: whichDate } = await boss.select(whichGame, 'Wordle');
  expect(whichDate.content).toContain('Which day is A3 “1/2/2027”?');
  let { message: preview } = await boss.select(whichDate, '1 Feb 2027');
  for (const part of [
    /Wordle\*\*: 7 results, 1\s?–\s?3 Feb 2027/,
    'ANN 🦊 · 2 → Ann',
    'Robert · 2 → who?',
    'Cannot read 1 cell: C5 “seven”',
    'A7 “Total”, E2 “Notes”',
  ]) {
    expect(preview.content).toMatch(part);
  }

  expect(await privateText(pickMember(boss, preview, discord.bot))).toContain('Pick a person');
  ({ message: preview } = await pickMember(boss, preview, people.bob));
  ({ message: preview } = await boss.click(preview, 'Leave out'));
  expect(preview.content).toContain('Robert · 2 → Bob\n- Zoe · 3 → left out');
  const { claims, members } = await everyRow(world.db());
  expect([...claims, ...members]).toEqual([]);

  expect(await privateText(boss.click(preview, 'Import'))).toContain('Importing 4 results');
  const report = await shown(world, /Imported 4 results/);
  expect(await storedResults(world)).toEqual([
    'Ann wordle 2053 4',
    'Ann wordle 2054 3',
    'Bob wordle 2053 X',
    'Bob wordle 2055 5',
  ]);

  const champions = () =>
    expect.poll(() => titlesOf(world.db(), { period: 'month' }), { timeout: 20_000 });
  await champions().toMatchObject([{ userId: people.ann.id }]);

  expect(await privateText(ann.click(report, 'Standings'))).toContain('All time');
  expect(await privateText(ann.click(report, 'Undo'))).toContain('Manage Server');
  await boss.click((await boss.click(report, 'Undo')).message, 'Undo the import');
  await shown(world, /4 results was undone/);
  expect(await tablesOf(world, world.server.id)).toEqual([[], [], []]);
  await champions().toEqual([]);
  expect(await privateText(boss.command('results undo'))).toContain('no import');
});

test('a file is the weakest claim, marks nobody as changed, and counts once', async () => {
  const world = await startWorld();
  const { ann, bob, boss, people } = world;
  const changed = async () =>
    (await resultsOfDay(world.db(), world.server.id, TODAY)).filter((result) => result.changed);
  const anns = ann.say(paste(N, 5));
  await settled(world);
  const sheet = (bobs) => `No,Ann,Bob\n${N - 1},2,${bobs}\n${N},1,${bobs}`;
  await imported(world, sheet(3));
  expect((await shown(world, /Imported 4/)).content).toContain('For 1 result,');
  expect(await storedResults(world)).toContain('Ann wordle 2090 5');

  const before = await everyRow(world.db());
  expect(await imported(world, sheet(3))).toContain('Nothing has changed');
  const { claims, results, file_imports } = await everyRow(world.db());
  expect([claims, results, file_imports.length]).toEqual([before.claims, before.results, 1]);

  expect(await imported(world, sheet(4))).toContain('Importing 2 results');
  expect(await storedResults(world)).toContain('Bob wordle 2090 4');
  await undoLatest(world);
  expect(await storedResults(world)).toContain('Bob wordle 2090 3');
  bob.say(paste(N, 6));
  ann.delete(anns);
  await expect.poll(() => storedResults(world)).toContain('Ann wordle 2090 1');
  expect(await changed()).toEqual([]);

  // A file in between hides no second try.
  ann.say(paste(N, 2));
  await expect.poll(changed).toMatchObject([{ player: { name: 'Ann' } }]);

  await boss.command('results void', { player: people.ann, game: 'wordle', day: 'yesterday' });
  await boss.command('results exclude', { player: people.bob });
  await undoLatest(world);
  await imported(world, sheet(1));
  expect(await storedResults(world)).toEqual(['Ann wordle 2090 2']);
});

test('an opt-out holds, and a deletion until a manager picks that member', async () => {
  const world = await startWorld();
  const { ann, bob, mod, boss, people, clock } = world;
  const erase = async (seat) => {
    const { message } = await seat.click(
      (await seat.command('privacy')).message,
      'Delete everything',
    );
    await seat.click(message, 'Yes, delete it all');
  };
  const sheet = `No,Ann,Bob,Mod,Boss\n${N},1,2,3,4`;
  await imported(world, `No,Ann\n${N},1`);
  await erase(ann);
  await bob.click((await bob.command('privacy')).message, 'Opt out of tracking');
  await world.restart(() => clock.advance(2 * DAY));

  const preview = await send(boss, sheet);
  expect(preview.content).toMatch(/Ann deleted their data\n.*Bob has opted out/);
  await erase(mod);
  await boss.click(preview, 'Import');
  await finished(world);
  expect(await storedResults(world)).toEqual(['Boss wordle 2090 4']);

  let message = await send(boss, sheet);
  ({ message } = await pickMember(boss, message, people.ann));
  ({ message } = await boss.select(message, 'Who is Bob?'));
  ({ message } = await pickMember(boss, message, people.bob));
  await boss.click(message, 'Import');
  await finished(world);
  expect(await storedResults(world)).toEqual(['Ann wordle 2090 1', 'Boss wordle 2090 4']);
});

test('an export gives an empty server the same tables, without those who are not in it', async () => {
  const world = await startWorld();
  const { ann, bob, boss, discord, people, server } = world;
  ann.say(paste(N - 1, 4));
  ann.say(paste(N, 'X'));
  bob.say(paste(N, 3));
  bob.say('I solved the 3/10/2027 New York Times Mini Crossword in 1:23!');
  await settled(world);
  const expected = await tablesOf(world, server.id);
  const { message } = await boss.command('results export');
  const stranger = `2027-03-10,wordle,${N},${discord.addUser('Ann').id},Ann,true,1,guesses,6,paste`;

  const other = discord.addServer('New home');
  const channel = discord.addChannel(other, 'general');
  for (const user of [people.ann, people.bob]) discord.addMember(other, user);
  discord.addMember(other, people.boss, { role: 'manager' });
  const file = Buffer.from(message.attachments[0].data).toString() + stranger;
  await imported(world, file, discord.as(people.boss, channel), {});

  expect(expected[0]).toHaveLength(4);
  expect(await tablesOf(world, other.id)).toEqual(expected);
});

test('a long import lets pastes through, bars another, and goes on after a restart', async () => {
  const world = await startWorld();
  const { boss, bob } = world;
  const rows = Array.from({ length: 800 }, (_, back) => `${isoDate(TODAY - 1 - back)},3,4,X`);
  const [long, short] = [
    await send(boss, ['Date,Ann,Bob,Mod', ...rows].join('\n')),
    await send(boss, `No,Boss\n${N},1`),
  ];
  const presses = await Promise.all([boss.click(long, 'Import'), boss.click(long, 'Import')]);
  for (const { message } of presses) expect(message.content).toContain('Importing 2,400');
  expect(await privateText(boss.click(short, 'Import'))).toContain('Another import');
  bob.say(paste(N, 2));
  await expect.poll(() => storedResults(world)).toContain('Bob wordle 2090 2');
  expect(await fileImportsUnderWay(world.db())).toHaveLength(1);

  await world.restart();
  await finished(world);
  await shown(world, /^Imported 2,400 results[^\n]*$/);
  expect(await storedResults(world)).toHaveLength(2401);
  expect(
    world.discord.messages(world.channel).filter((m) => labelsOf(m).includes('Undo')),
  ).toHaveLength(1);
}, 240_000);

test('an import that was cut short while it was being stored leaves nothing', async () => {
  const world = await startWorld();
  const [guildId, id] = [world.server.id, '1300000000000000001'];
  const slot = { guildId, userId: world.people.ann.id, game: 'wordle', day: TODAY };
  const outcome = { source: 'import', won: 1, score: 3, detail: '{"grid":""}', bare: 1 };
  await world
    .db()
    .insertInto('claims')
    .values({ ...slot, ...outcome, messageId: id })
    .execute();
  await addFileImport(world.db(), { id, guildId, channelId: world.channel.id, language: 'en' });
  await shown(world, /cut short/);
  expect((await everyRow(world.db())).claims).toEqual([]);
});

test('a workbook is asked for its sheet and year, and many names and cells get pages and a file', async () => {
  const { boss } = await startWorld();
  const names = Array.from({ length: 7 }, (_, index) => `@everyone **${index}**`);
  const book = workbook({
    Old: [
      ['Day', ...names],
      ['30 Dec', 1, 2, 3, 4, 5, 6, 'X'],
      ['2 Jan', 9, 0, 3, 4, 5, 6, 1],
    ],
    New: [
      ['Day', 'Ann'],
      [dateCell('2027-03-01'), 3],
    ],
  });
  const { message: whichYear } = await boss.select(await send(boss, book), 'Sheet: Old');
  const { message: preview } = await boss.select(whichYear, '2024');
  expect(preview.content).toMatch(/30 Dec 2024\s?–\s?2 Jan 2025/);
  expect(preview.content).toContain('\\@everyone \\*\\*0\\*\\*');
  expect(labelsOf(preview)).not.toContain('Import');

  const { message: details } = await boss.click(preview, 'Details');
  expect(Buffer.from(details.attachments[0].data).toString()).toMatch(
    /Old!B3 “9”.*\nOld!C3 “0”.*@everyone \*\*6\*\* · 2/s,
  );
  expect(await privateText(boss.click(preview, 'More names'))).toContain('Names 6 to 7 of 7');
});

test('a file that cannot be taken gets its cause', async () => {
  const { boss } = await startWorld();
  const crowd = `Date${',Ann'.repeat(700)}\n${`2027-01-01${',3'.repeat(700)}\n`.repeat(1000)}`;
  expect(textOf(await send(boss, crowd))).toContain('up to 200,000 results and 32 MB');
  expect(textOf(await send(boss, 'milk\neggs'))).toContain('no table');
  expect(textOf(await send(boss, 'Date,Ann\n2099-01-01,3'))).toMatch(/no results.*\n.*A2/);
});
