import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../playground/index.ts';
import { paste, settled } from '../support/results.ts';
import { startWorld } from '../support/world.ts';
import { PHONE } from './driver.ts';
import { useChromium } from './tab.ts';

const open = useChromium();

test('on a phone, the podium is in view with My year, and the calendar with Share', async () => {
  const world = await startWorld();
  const { discord } = world;
  const { url, close } = await startPlayground({ discord, port: 0, tryFirst: [] });
  onTestFinished(close);
  const chat = await open(url, { viewport: PHONE });
  const channel = await new Promise((resolve) => {
    discord.onChange((changed) => changed && resolve(changed));
    chat.send(paste(2090, 4));
  });
  const ada = discord.as(discord.addUser('Ada'), channel);
  ada.say(paste(2090, 3));
  await settled(world, ada);

  await chat.send('/wordle year');
  expect(await chat.isInView(chat.picture(/Leaders of 2027/))).toBe(true);
  expect(await chat.isInView(chat.button('My year'))).toBe(true);

  await chat.button('My year').click();
  expect(await chat.isInView(chat.picture(/#2 of 2/))).toBe(true);
  expect(await chat.isInView(chat.button('Share'))).toBe(true);
});
