import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../playground/index.ts';
import { WORD_LANGUAGES } from '../../src/core/languages/index.ts';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { changeServer } from '../../src/store/servers.ts';
import { paste, settled } from '../support/results.ts';
import { startWorld } from '../support/world.ts';
import { PHONE } from './driver.ts';
import { useChromium } from './tab.ts';

const open = useChromium();

test.each(WORD_LANGUAGES)(
  'a full table fits on a phone with its controls: %s',
  async (language) => {
    const words = MESSAGES[language].leaderboard;
    const world = await startWorld();
    const { discord } = world;
    const { url, close } = await startPlayground({ discord, port: 0, tryFirst: [] });
    onTestFinished(close);
    const chat = await open(url, { viewport: PHONE });
    const channel = await new Promise((resolve) => {
      discord.onChange((changed) => changed && resolve(changed));
      chat.send(paste(2090, 6));
    });
    const seats = Array.from({ length: 12 }, (_, index) =>
      discord.as(discord.addUser(`P${index}`), channel),
    );
    for (const seat of seats) seat.say(paste(2090, 3));
    await settled(world, seats[0]);

    await changeServer(world.db(), channel.server.id, { language });
    await chat.send('/wordle leaderboard');
    expect(await chat.isInView(chat.picture(/13\. Otter/))).toBe(true);
    expect(await chat.isInView(chat.button(words.nextButton))).toBe(true);
    await chat.messages.getByRole('combobox').last().selectOption(words.periods.yesterday);
    await chat.picture(new RegExp(`${words.periods.yesterday}.*${words.empty}`)).waitFor();
    expect(await chat.picture(new RegExp(words.periods.week)).count()).toBe(0);
  },
);
