import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../playground/index.ts';
import { PAUSE_MS } from '../../src/services/rounds/race.ts';
import { wrongWords } from '../support/games.ts';
import { startWorld } from '../support/world.ts';
import { PHONE } from './driver.ts';
import { useChromium } from './tab.ts';

const open = useChromium();

test('on a phone, whatever a racer needs next is in view', async () => {
  const world = await startWorld();
  const playground = await startPlayground({ discord: world.discord, port: 0, tryFirst: [] });
  onTestFinished(() => playground.close());
  const phone = await open(playground.url, { viewport: PHONE });
  const rival = await open(playground.url);
  await rival.playAs('Heron');
  const live = () =>
    world.db().selectFrom('rounds').select('word').where('ending', 'is', null).executeTakeFirst();
  async function press(name) {
    expect(await phone.isInView(phone.button(name).last())).toBe(true);
    await phone.button(name).last().click();
  }

  await phone.send('/wordle race rounds:2');
  await phone.picture(/1 player/).waitFor();
  await rival.button('Join').click();
  await phone.picture(/2 players/).waitFor();
  await press('Start');
  for (const number of [1, 2]) {
    expect(await phone.isInView(phone.picture(new RegExp(`Word ${number} of 2; Solved`)))).toBe(
      true,
    );
    const { word } = await live();
    for (const guess of [...wrongWords(word, 2 - number), word]) {
      await press('Guess');
      await phone.fillForm(guess);
      expect(await phone.isInView(phone.picture(new RegExp(guess)))).toBe(true);
    }
    await rival.send(`/wordle guess word:${word}`);
    if (number === 2) break;
    expect(await phone.isInView(phone.picture(/1\. Heron, \d+ points/))).toBe(true);
    world.clock.advance(PAUSE_MS.next);
  }
  expect(await phone.isInView(phone.picture(/Wordle race; 1\. Heron/))).toBe(true);
  await press('Review');
  expect(await phone.isInView('number 2')).toBe(true);
});
