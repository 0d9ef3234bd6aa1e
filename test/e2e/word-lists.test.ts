import { expect, test } from 'vitest';
import { changeWordList, findWordList, MAX_LISTS } from '../../src/store/word-lists.ts';
import { Lexicon } from '../../src/words/lexicon.ts';
import { workbook } from '../core/tables/workbooks.ts';
import { buttonsOf, privateText, textOf } from '../support/messages.ts';
import { startWorld } from '../support/world.ts';

const file = (data) => ({ name: 'words.csv', data: Buffer.from(data) });
const add = (seat, name, data) => seat.command('words add', { name, file: file(data) });
const attached = ({ message }) => Buffer.from(message.attachments[0].data).toString();
const entriesOf = async ({ db, server }, name) =>
  (await findWordList(db(), { guildId: server.id, name }))?.entries;
const pick = (seat, { message }, control, value) => {
  const { custom_id: id } = buttonsOf(message).find((one) =>
    one.custom_id.startsWith(`words:${control}:`),
  );
  return seat.select(message, value, id);
};

/** Distinct words: the digits of a number, written as consonants. */
const manyWords = (count) =>
  Array.from({ length: count }, (_, n) => `x${`${n}`.replace(/\d/g, (d) => 'bdfghjlmpr'[d])}`);

test('a list is added from a file, shown as CSV and removed, all in private', async () => {
  const { boss } = await startWorld();
  const saved = Buffer.from(
    '\ufeffFilms\r\nword\thint\r\nMonsters, Inc.\tDoors\r\ncafé\t\r\n',
    'utf16le',
  );
  expect(await privateText(add(boss, 'Film night', saved))).toContain(
    'Took 2 words, 1 with a hint. **Film night** now has 2 words.',
  );
  expect(await privateText(boss.command('words show'))).toMatch(
    /\*\*Film night\*\*: 2 words, English\nUp to 25 lists of 10,000 words/,
  );

  const csv = '\ufeffword,hint\r\n"Monsters, Inc.",Doors\r\ncafé,\r\n';
  const shown = await boss.command('words show', { name: 'FILM NIGHT' });
  expect([await privateText(shown), attached(shown)]).toEqual([
    expect.stringContaining('film-night.csv'),
    csv,
  ]);
  expect(attached(await boss.command('words remove', { name: 'film night' }))).toBe(csv);
  for (const command of ['words show', 'words remove']) {
    expect(await privateText(boss.command(command, { name: 'film night' }))).toContain(
      'no list named',
    );
  }
});

test('a file with several readings is shown, and stored as it was last shown', async () => {
  const world = await startWorld();
  const { boss } = world;
  const films = 'Film,Director,Hint\nJaws,Steven Spielberg,A *shark*\nFargo,Joel Coen,@everyone';
  const shown = await add(boss, 'Films', films);
  expect(await privateText(shown)).toMatch(
    /adds 2 words.*\*\*JAWS\*\* · A \\\*shark.*\\@everyone/s,
  );

  const directors = await pick(boss, await pick(boss, shown, 'words', '1'), 'hints', '0');
  const withHeader = await boss.click(directors.message, 'Keep row 1');
  expect(textOf(withHeader.message)).toContain('**DIRECTOR** · Film');
  const last = await boss.click(withHeader.message, 'Skip row 1');
  expect(await entriesOf(world, 'Films')).toBeUndefined();

  const { message } = await boss.click(last.message, 'Save');
  expect([textOf(message), buttonsOf(message)]).toEqual([expect.stringContaining('Took 2'), []]);
  expect(await entriesOf(world, 'Films')).toEqual([
    { written: 'Steven Spielberg', hint: 'Jaws' },
    { written: 'Joel Coen', hint: 'Fargo' },
  ]);
});

test("a workbook's sheet can be chosen", async () => {
  const world = await startWorld();
  const sheets = workbook({ Monday: [['otter']], Tuesday: [['heron - wades'], ['año - year']] });
  const tuesday = await pick(world.boss, await add(world.boss, 'Week', sheets), 'sheet', '1');
  await world.boss.click(tuesday.message, 'Save');
  expect(await entriesOf(world, 'Week')).toEqual([
    { written: 'heron', hint: 'wades' },
    { written: 'año', hint: 'year' },
  ]);
});

test('a list whose letters suggest another language asks, and then keeps it', async () => {
  const { boss, db, server } = await startWorld();
  const wordle = () =>
    new Lexicon((list) => findWordList(db(), list)).wordleList({ guildId: server.id, name: 'a' });
  const opened = await boss.command('words add', { name: 'A' });
  const { message } = await boss.submit(opened, { words: 'schon\nschön\nzu\nguten Tag' });
  expect(textOf(message)).toMatch(/SCHÖN.*suggest Deutsch/s);
  expect(JSON.stringify((await boss.click(message, 'Edit')).form)).toContain('guten Tag');
  await boss.click(message, 'Save');
  await add(boss, 'A', 'word,hint\nStraße,road');
  expect(await wordle()).toEqual({
    name: 'A',
    language: 'de',
    entries: [
      { word: 'SCHON', written: 'schon' },
      { word: 'SCHÖN', written: 'schön' },
      { word: 'STRASSE', written: 'Straße', hint: 'road' },
    ],
  });

  const english = boss.command('words add', { name: 'A', language: 'en', file: file('piñata') });
  expect(await privateText(english)).toMatch(/now has 6 words.*English/s);
});

test('adding to a list keeps its words, and a hint until it is replaced', async () => {
  const world = await startWorld();
  await add(world.boss, 'Pets', 'word,hint\ncat,Purrs\ndog,Barks');
  await add(world.boss, 'pets', 'word,hint\nCat,\ndog,Wags\nfish,');
  expect(await entriesOf(world, 'Pets')).toEqual([
    { written: 'Cat', hint: 'Purrs' },
    { written: 'dog', hint: 'Wags' },
    { written: 'fish' },
  ]);
});

test('each refused line is named with its cause, in a file when there are many', async () => {
  const world = await startWorld();
  const lines = ['cat', 'x', 'CAT', 'shark,A big shark', 'fuck', 'dog,fuck', 'aλ', '<@1> 🦊'];
  const shown = await add(world.boss, 'Mixed', lines.join('\n'));
  const split = await pick(world.boss, shown, 'separator', 'comma');
  const answer = await world.boss.click(split.message, 'Save');
  expect(textOf(answer.message)).toMatch(/Took 1 word\..*Refused 7 lines:\n- Line 2, “x”/s);
  expect(attached(answer).trim().split('\n')).toEqual(
    [
      /^Line 2, .*1 letter/,
      /^Line 3, .*already on line 1/,
      /^Line 4, .*gives .* away/,
      /^Line 5, .*may offend/,
      /^Line 6, .*may offend/,
      /^Line 7, .*one alphabet/,
      /^Line 8, .*cannot show/,
    ].map((cause) => expect.stringMatching(cause)),
  );
  expect(await entriesOf(world, 'Mixed')).toEqual([{ written: 'cat' }]);

  await world.boss.command('setup', { 'allow-offensive': true });
  expect(await privateText(add(world.boss, 'Mixed', 'fuck'))).toContain('Took 1 word');
});

test('the form takes what it can, and reopens with its text', async () => {
  const world = await startWorld();
  const { boss } = world;
  const opened = await boss.command('words add', { name: 'Films' });
  const { message } = await boss.submit(opened, { words: 'Alien\nM' });
  expect(textOf(message)).toMatch(/Took 1 word.*Line 2, “M”/s);

  const reopened = await boss.click(message, buttonsOf(message)[0].label);
  expect(JSON.stringify(reopened.form)).toContain(JSON.stringify('Alien\nM'));
  const mended = await boss.submit(reopened, { words: 'Alien\nMe' });
  expect(buttonsOf(mended.message)).toEqual([]);
  expect(await entriesOf(world, 'Films')).toEqual([{ written: 'Alien' }, { written: 'Me' }]);
});

test.each([
  ['a legacy code page', Buffer.from('café', 'latin1'), 'CSV UTF-8'],
  ['a broken workbook', Buffer.from('504b0304140000', 'hex'), 'cannot be read'],
  [
    'a huge workbook',
    workbook({ A: [['a'.repeat(5e6)]] }),
    'Unpacked, the file is larger than 4 MB',
  ],
  ['only a header', 'word,hint\n,\n', 'no words in that'],
  ['no good line', 'a', 'No words were taken'],
  ['piled accents', `ab${'\u0489'.repeat(900)}\n`.repeat(5), 'cannot show'],
  ['one huge line', 'ab'.repeat(1e6), 'room for 80 characters'],
  ['too many words', manyWords(10_001).join('\n'), 'can hold 10,000 words'],
  ['too many bytes', Buffer.alloc(4 * 2 ** 20 + 1, 'a'), 'larger than 4 MB'],
])('%s is refused by name, and makes no list', async (_, data, cause) => {
  const world = await startWorld();
  expect(await privateText(add(world.boss, 'List', data))).toContain(cause);
  expect(await entriesOf(world, 'List')).toBeUndefined();
});

test('a list holds 10,000 words and no more', async () => {
  const world = await startWorld();
  expect(await privateText(add(world.boss, 'Big', manyWords(10_000).join('\n')))).toContain(
    'now has 10,000',
  );
  expect(await privateText(add(world.boss, 'Big', 'more'))).toContain('nothing was added');
  expect(await entriesOf(world, 'Big')).toHaveLength(10_000);
});

test('a server has 25 lists and no more, also when they are added at once', async () => {
  const { boss, db, server } = await startWorld();
  const names = manyWords(MAX_LISTS + 3).map((word) => word.padEnd(40, '*'));
  const saved = await Promise.all(
    names.map((name) =>
      changeWordList(db(), { guildId: server.id, name }, () => [{ written: 'cat' }]),
    ),
  );
  const kept = saved.filter(({ ok }) => ok);
  expect(kept).toHaveLength(MAX_LISTS);

  expect(await privateText(boss.command('words add', { name: 'More' }))).toContain(
    'can have 25 lists',
  );
  expect(await privateText(add(boss, kept[0].name, 'dog'))).toContain('now has 2 words');
  expect((await privateText(boss.command('words show'))).match(/: \d word/g)).toHaveLength(
    MAX_LISTS,
  );
});

test("only managers reach the lists, and only their own server's", async () => {
  const { ann, boss, discord, people } = await startWorld();
  await add(boss, 'Films', 'Jaws');
  await add(boss, 'Pets', 'cat');
  expect((await boss.autocomplete('words show', 'name', 'fil')).suggestions).toMatchObject([
    { value: 'Films' },
  ]);
  await expect(async () => ann.command('words show', { name: 'Films' })).rejects.toThrow();

  const other = discord.addServer('Other');
  discord.addMember(other, people.bob, { role: 'manager' });
  const bob = discord.as(people.bob, discord.addChannel(other, 'general'));
  expect(await privateText(bob.command('words remove', { name: 'Films' }))).toContain(
    'no list named',
  );
});
