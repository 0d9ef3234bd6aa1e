import { expect, test } from 'vitest';
import { changeWordList } from '../../src/store/word-lists.ts';
import { guessByForm, lastGameOf } from '../support/games.ts';
import { labelsOf, privateText, textOf } from '../support/messages.ts';
import { startWorld } from '../support/world.ts';

async function withList(language, entries) {
  const world = await startWorld();
  const list = { guildId: world.server.id, name: 'Class 4', language };
  await changeWordList(world.db(), list, () => entries);
  return world;
}

test("practice goes through a list's single words, with hints, and takes any letters", async () => {
  const entries = {
    AÑO: { written: 'año', hint: '*year*' },
    ELECTRICIDAD: { written: 'electricidad', hint: 'power' },
    LAPIZ: { written: 'lápiz', hint: 'pencil' },
  };
  const unplayable = ['feliz año', 'yo', 'electrodoméstico'].map((written) => ({ written }));
  const world = await withList('es', [...Object.values(entries), ...unplayable]);
  const { ann } = world;
  let { message: board } = await ann.command('wordle practice', { list: 'class 4' });
  const shown = {};
  for (const _ of Object.keys(entries)) {
    const { answer } = await lastGameOf(world, ann);
    expect(textOf(board)).toContain(`Practice · Class 4\n💡 Hint: `);
    expect(await privateText(guessByForm(ann, board, 'x'.repeat(answer.length)))).toContain('5 g');
    const { message: end } = await guessByForm(ann, board, entries[answer].written);
    expect(labelsOf(end)).toEqual(['Next word']);
    shown[answer] = textOf(end);
    board = (await ann.click(end, 'Next word')).message;
  }
  expect(Object.keys(shown).sort()).toEqual(Object.keys(entries).sort());
  expect(shown.AÑO).toContain('**AÑO**.\n💡 Hint: \\*year\\*');
  expect(shown.LAPIZ).toContain('**lápiz**');
});

test.each(['practice', 'together', 'race'])(
  '/wordle %s takes every length of a list, and says so without one',
  async (game) => {
    const { ann } = await withList('en', [{ written: 'cat' }, { written: 'encyclopedia' }]);
    const start = (options) => privateText(ann.command(`wordle ${game}`, options));
    expect(await start({ length: 3 })).toContain('4 to 8 letters');
    expect(await start({ length: 9, list: 'Class 4' })).toContain('no single word of 9');
    expect(await start({ length: 12, list: 'Class 4' })).not.toMatch(/no single word|4 to 8/);
  },
);

test('a list that gives no word says why', async () => {
  const world = await withList('en', [{ written: 'Toy Story' }, { written: 'shit' }]);
  const { ann, discord, people } = world;
  const practise = (options, seat = ann) => privateText(seat.command('wordle practice', options));
  expect(await practise({ list: 'Films' })).toContain('no list named Films');
  expect(await practise({ list: 'Class 4' })).toContain('no single word of 3 to 12 letters');
  expect(await practise({ list: 'Class 4', length: 6 })).toContain('no single word of 6 letters');
  const inDm = discord.as(people.ann, discord.dm(people.ann));
  expect(await practise({ list: 'Class 4' }, inDm)).toContain('server');
});
