import { expect, test } from 'vitest';
import { fixAnswer } from '../support/daily.ts';
import { roundIn } from '../support/games.ts';
import { buttonsOf, privateText, textOf } from '../support/messages.ts';
import { startWorld } from '../support/world.ts';

test('each language has a daily word in its own letters, with its meaning', async () => {
  const world = await startWorld();
  const { ann } = world;
  for (const [language, answer, miss, typed, written] of [
    ['es', 'SUEÑO', 'sueno', 'sueño', 'sueño'],
    ['fr', 'COEUR', 'étais', 'cœur', 'cœur'],
    ['de', 'SCHÖN', 'schon', 'schön', 'schön'],
    ['pt', 'LIMAO', 'maçãs', 'limao', 'limão'],
  ]) {
    await fixAnswer(world, language, answer);
    await ann.command('wordle play', { language });
    expect(await privateText(ann.command('wordle guess', { word: miss }))).toContain('5 ');
    const { message } = await ann.command('wordle guess', { word: typed });
    expect(textOf(message)).toContain('2/6');
    expect(buttonsOf(message).map(({ url }) => url && decodeURI(url))).toContain(
      `https://${language}.wiktionary.org/wiki/${written}`,
    );
  }
});

test('hangman draws from the categories of a language', async () => {
  const world = await startWorld();
  await world.ann.command('hangman start', { language: 'de', category: 'food' });
  const round = await roundIn(world);
  expect(textOf(await round.board())).toContain('Deutsch · Food');
});
