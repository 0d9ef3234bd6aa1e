import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { privateText, publicMessage } from '../support/messages.ts';
import { startWorld } from '../support/world.ts';

const pictureOf = (message) => PNG.sync.read(Buffer.from(message.attachments[0].data));
const colourAt = ({ data, width }, x, y) =>
  data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3).toString('hex');
const file = (data) => ({ name: 'guesses.txt', data: Buffer.from(data) });

test('replies in public with the scored grid, in one request', async () => {
  const { ann, discord } = await startWorld();
  const before = discord.requests.length;
  const message = await publicMessage(
    ann.command('wordle grid', { word: 'radar', guesses: 'kaaba, RADAR' }),
  );

  const picture = pictureOf(message);
  expect([picture.width, picture.height]).toEqual([392, 152]);
  expect([0, 1, 2].map((column) => colourAt(picture, column * 80 + 2, 2))).toEqual([
    '777777',
    '6aaa64',
    'c9b458',
  ]);
  expect(message.attachments[0].alt).toContain('Row 1: absent, correct, present, absent, absent.');
  expect(message.attachments[0].alt).not.toMatch(/radar|kaaba/i);
  expect(discord.requests.length - before).toBe(1);
});

test('obeys letters, contrast, size and spacing', async () => {
  const { ann } = await startWorld();
  const options = {
    word: 'λόγος',
    guesses: 'ΛΟΓΟΣ',
    letters: true,
    contrast: true,
    size: 50,
    spacing: 0,
  };
  const message = await publicMessage(ann.command('wordle grid', options));
  const picture = pictureOf(message);
  expect([picture.width, picture.height, colourAt(picture, 1, 1)]).toEqual([250, 50, 'f5793a']);
  expect(message.attachments[0].alt).toContain('ΛΟΓΟΣ correct');
});

test('draws the same picture from any separator and from a file as people save it', async () => {
  const { ann } = await startWorld();
  const sources = [
    { guesses: 'audio earth radar' },
    { guesses: ' audio;earth,\nradar, ' },
    { file: file('audio\r\n\r\n earth \r\nradar') },
    { file: file(Buffer.from('\ufeffaudio\nearth\nradar\n', 'utf16le')) },
  ];
  const pictures = new Set();
  for (const source of sources) {
    const message = await publicMessage(
      ann.command('wordle grid', { word: 'radar', letters: true, ...source }),
    );
    pictures.add(Buffer.from(message.attachments[0].data).toString('base64'));
  }
  expect(pictures.size).toBe(1);
});

test('without a word it asks in a form, and keeps the other options', async () => {
  const { ann } = await startWorld();
  const form = await ann.command('wordle grid', {
    size: 20,
    spacing: 1,
    file: file('audio\nradar'),
  });
  expect(form.form.components[1].component.value).toBe('audio\nradar');
  const picture = pictureOf(
    await publicMessage(ann.submit(form, { word: 'radar', guesses: 'audio\nradar' })),
  );
  expect([picture.width, picture.height]).toEqual([104, 41]);
});

test('describes all fifty rows of a tall grid within the limit on alt text', async () => {
  const { ann } = await startWorld();
  const guesses = `${'kaaba '.repeat(49)}radar`;
  const message = await publicMessage(
    ann.command('wordle grid', { word: 'radar', guesses, letters: true }),
  );
  expect(message.attachments[0].alt).toMatch(/(KAABA -\+\?--, ){49}RADAR \+{5}\.$/);
});

test('names the cause of bad input, privately', async () => {
  const { ann } = await startWorld();
  const cases = [
    [{ guesses: 'audio earth rada' }, 'guess 3 has 4 letters, the word has 5'],
    [{ guesses: 'audio <@12>' }, 'guess 2 holds something other than letters'],
    [{ word: 'r4d4r', guesses: 'audio' }, 'letters only'],
    [{}, 'no guesses'],
    [{ guesses: ' ,; ' }, 'no guesses'],
    [{ guesses: 'audio', file: file('audio') }, 'not both'],
    [{ word: 'a'.repeat(33), guesses: 'a' }, '33 letters, and the limit is 32'],
    [{ guesses: 'audio '.repeat(51) }, '51 guesses, and the limit is 50'],
    [{ guesses: 'audio', size: 895 }, '4 million pixels'],
    [{ guesses: 'audio', spacing: 2 ** 50 }, '4 million pixels'],
    [{ word: '日本', guesses: '日本', letters: true }, 'lacks the letter 日'],
    [{ file: file('audio\n'.repeat(5000)) }, '000 guesses, and the limit is 50'],
    [{ file: file('a'.repeat(65_537)) }, 'larger than 64 KB'],
    [{ file: file([0x89, 0x50, 0, 0xff]) }, 'not a text file'],
  ];
  for (const [options, cause] of cases) {
    expect(await privateText(ann.command('wordle grid', { word: 'radar', ...options }))).toContain(
      cause,
    );
  }
});

test('an offensive guess is drawn only without its letters, unless the server allows it', async () => {
  const { ann, boss } = await startWorld();
  const draw = (letters) =>
    ann.command('wordle grid', { word: 'crane', guesses: 'slate,whore', letters });
  expect(await privateText(draw(true))).toMatch(/offend|offensive/);
  await publicMessage(draw(false));
  await boss.command('setup', { 'allow-offensive': true });
  await publicMessage(draw(true));
});

test.each([
  ['form', async (ann, typed) => ann.submit(await ann.command('wordle grid'), typed)],
  ['options', (ann, typed) => ann.command('wordle grid', typed)],
])('a typo in the %s can be edited', async (_, send) => {
  const { ann } = await startWorld();
  const typed = { word: 'crane', guesses: 'slate cran' };
  const { message } = await send(ann, typed);
  const reopened = await ann.click(message, 'Edit and try again');
  expect(reopened.form.components.map(({ component }) => component.value)).toEqual(
    Object.values(typed),
  );
  await publicMessage(ann.submit(reopened, { guesses: 'slate crane' }));
});
