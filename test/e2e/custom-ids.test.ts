import { expect, test } from 'vitest';
import { HANDLERS } from '../../src/commands/features.ts';
import { DAY } from '../../src/core/calendar.ts';
import {
  guessByForm,
  lastGameOf,
  paste,
  playDaily,
  roundIn,
  settled,
  wrongWords,
} from '../support/games.ts';
import { startWorld } from '../support/world.ts';

// Posted buttons have to keep working in later releases: the snapshot may only gain lines.
test('the custom ids that the bot posts', async () => {
  const world = await startWorld();
  const { ann, bob, discord, channel } = world;

  for (const command of ['wordle grid', 'wordle share', 'hangman host']) await ann.command(command);
  for (const command of ['hangman start', 'wordle together']) {
    await ann.command(command);
    const round = await roundIn(world);
    await ann.submit(await ann.click(await round.board(), 'Guess'), { guess: round.word })
      .acknowledged;
    await round.board('The word was');
  }
  await ann.submit(await ann.command('wordle challenge'), { word: 'apple' });
  await roundIn(world);

  const { message: practice } = await ann.command('wordle practice');
  await ann.click(practice, 'Turn hard mode on');
  await guessByForm(ann, practice, (await lastGameOf(world, ann)).answer);
  await ann.click(await playDaily(world, ann, 1), 'Share');
  await bob.command('wordle play');
  await bob.command('wordle guess', {
    word: wrongWords((await lastGameOf(world, ann)).answer, 1)[0],
  });
  world.clock.advance(DAY);
  await bob.command('wordle play');

  for (let index = 0; index < 11; index++) {
    discord.as(discord.addUser(`P${index}`), channel).say(paste(2091, 3));
  }
  await settled(world);
  await ann.command('wordle leaderboard');
  const { message: privacy } = await ann.command('privacy');
  for (const label of ['Opt out of tracking', 'Delete everything']) await ann.click(privacy, label);

  const forms = new Set();
  for (const { body } of discord.requests) {
    const message = body?.data ?? body;
    if (message?.custom_id) {
      forms.add(
        `form ${message.custom_id} [${message.components.map(({ component }) => component.custom_id)}]`,
      );
    }
    for (const { custom_id } of message?.components?.[0]?.components ?? []) {
      forms.add(`button ${custom_id}`);
    }
  }
  const lines = [...new Set([...forms].map((line) => line.replace(/\d{17,}/g, '<id>')))].sort();
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('__snapshots__/custom-ids.txt');

  const posted = new Set(lines.map((line) => line.split(':').slice(0, 2).join(':')));
  const handled = HANDLERS.filter(({ kind }) => kind === 'button' || kind === 'form').map(
    ({ kind, name }) => `${kind} ${name}`,
  );
  expect([...posted].sort()).toEqual(handled.sort());
});
