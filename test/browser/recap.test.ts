import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../playground/index.ts';
import { fixAnswer } from '../support/daily.ts';
import { paste, settled } from '../support/results.ts';
import { startWorld } from '../support/world.ts';
import { PHONE } from './driver.ts';
import { useChromium } from './tab.ts';

const open = useChromium();

test('on a phone, the board, the recap and a reminder are in view with their buttons', async () => {
  const world = await startWorld({ at: '2027-03-13T12:00:00Z' });
  const { discord, clock } = world;
  const { url, close } = await startPlayground({ discord, port: 0, tryFirst: [] });
  onTestFinished(close);
  const chat = await open(url, { viewport: PHONE });
  async function expectInView(picture, ...buttons) {
    if (picture) expect(await chat.isInView(chat.picture(picture)), picture).toBe(true);
    for (const name of buttons) expect(await chat.isInView(chat.button(name).last())).toBe(true);
  }
  const channel = await new Promise((resolve) => {
    discord.onChange((changed) => changed && resolve(changed));
    chat.send(paste(2093, 4));
  });
  const seats = ['Ada', 'Bo', 'Cleo', 'Dimitris', 'Eva'].map((name) => {
    const user = discord.addUser(name);
    discord.setAvatar(user);
    return discord.as(user, channel);
  });
  for (const [index, seat] of seats.entries()) seat.say(paste(2093, index + 2));
  seats[0].say('Queens #1047 | 0:47');
  await fixAnswer(world, 'en', 'CYNIC');
  await settled(world, seats[0]);

  await chat.send('/wordle today');
  await expectInView(/Ada 2\/6/, "Play today's word", 'Standings');

  await chat.send(`/setup recap-channel:#${channel.name} recap-hour:13`);
  await chat.message('Daily recap').waitFor();
  clock.set('2027-03-14T13:00:00Z');
  await chat.message("Yesterday's results").waitFor();
  await expectInView(/Ada 2\/6/, "Play today's word", 'Remind me');

  await chat.button('Remind me').click();
  await chat.messages.getByRole('combobox').last().selectOption('20:00');
  await expectInView(undefined, 'Stop reminders');
  clock.set('2027-03-15T13:00:00Z');
  await expectInView(/Champions of the week/, "Play today's word");
  clock.set('2027-03-15T20:00:00Z');
  await chat.enter('@Bot');
  await expectInView(undefined, "Play today's word", 'Stop reminders');
});
