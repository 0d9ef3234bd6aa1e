import { randomInt } from 'node:crypto';
import { expect, test } from 'vitest';
import { dailyAnswer } from '../../src/store/daily-answers.ts';
import { freshDatabase } from '../support/database.ts';

const WORDS = ['ALPHA', 'BRAVO', 'DELTA', 'HOTEL', 'INDIA', 'OSCAR'];
const draw = (db, day, random = randomInt, words = WORDS) =>
  dailyAnswer(db, { language: 'en', day }, words, random);
const days = (count) => Array.from({ length: count }, (_, day) => day);

test.each([
  ['first', () => 0],
  ['last', (count) => count - 1],
])('no word returns until the list is used up, when the %s is always drawn', async (_, random) => {
  const db = await freshDatabase();
  const drawn = [];
  for (const day of days(18)) drawn.push(await draw(db, day, random));

  for (const start of [0, 6, 12]) expect(drawn.slice(start, start + 6).sort()).toEqual(WORDS);
  for (const [day, word] of drawn.entries()) {
    expect(drawn.slice(day + 1, day + 4)).not.toContain(word);
  }
});

test('a drawn answer outlasts a change of list, and belongs to its language', async () => {
  const db = await freshDatabase();
  const answer = await draw(db, 1);
  expect(await draw(db, 1, randomInt, ['OTHER'])).toBe(answer);
  expect(await dailyAnswer(db, { language: 'nl', day: 1 }, ['APPEL'], randomInt)).toBe('APPEL');
});

test('draws of one day at once agree, although each picks another word', async () => {
  const db = await freshDatabase();
  const drawn = await Promise.all(days(6).map((pick) => draw(db, 1, () => pick)));
  expect(new Set(drawn).size).toBe(1);
});

test('draws of different days at once differ, although each picks the same word', async () => {
  const db = await freshDatabase();
  const drawn = await Promise.all(days(6).map((day) => draw(db, day, () => 0)));
  expect(drawn.sort()).toEqual(WORDS);
});
