import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../playground/index.ts';
import { paste, settled } from '../support/results.ts';
import { startWorld } from '../support/world.ts';
import { PHONE } from './driver.ts';
import { useChromium } from './tab.ts';

const open = useChromium();

test('on a phone, a season, its podium and its title are in view', async () => {
  const world = await startWorld();
  const { discord, clock } = world;
  const { url, close } = await startPlayground({ discord, port: 0, tryFirst: [] });
  onTestFinished(close);
  const chat = await open(url, { viewport: PHONE });
  async function expectInView(picture, button) {
    expect(await chat.isInView(chat.picture(picture)), picture).toBe(true);
    if (button) expect(await chat.isInView(chat.button(button).last())).toBe(true);
  }
  const channel = await new Promise((resolve) => {
    discord.onChange((changed) => changed && resolve(changed));
    chat.send(paste(2090, 1));
  });
  const seats = ['Ada', 'Bo', 'Cleo', 'Dimitris Papadopoulos-Smith', 'Eva'].map((name) =>
    discord.as(discord.addUser(name), channel),
  );
  for (const [index, seat] of seats.entries()) seat.say(paste(2090, index + 2));
  await settled(world, seats[0]);

  await chat.send('/season start name:Spring ends:2027-03-10 repeat:month');
  await expectInView(/Last day/, 'Standings');
  clock.set('2027-03-15T12:00:00Z');
  await expectInView(/Spring, Wordle · 10 Mar 2027\. 1\./, 'Season');
  for (const [index, seat] of seats.entries()) seat.say(paste(2095, 6 - index));
  await settled(world, seats[0]);
  await chat.button('Season').last().click();
  await expectInView(/Past winners/, 'Standings');
  await chat.send('/wordle stats');
  await expectInView(/Seasons won: 1/);
});
