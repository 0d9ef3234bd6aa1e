// Plays a little of each game in the playground, and saves the README's pictures.

import { fileURLToPath } from 'node:url';
import type { Locator } from 'playwright-core';
import { startDemo } from '../src/cli/demo.ts';
import { answers } from '../src/words/lists.ts';
import { chatOn, launchChromium } from '../test/browser/driver.ts';

const WIDTH = 390;
const DAILY_WORD = 'PLANT';

// The day's word is the only thing drawn at random here.
const demo = await startDemo(0, () => answers('en', 5).indexOf(DAILY_WORD));
const browser = await launchChromium();
const page = await browser.newPage({
  viewport: { width: WIDTH, height: 2400 },
  deviceScaleFactor: 1.5,
  colorScheme: 'dark',
  hasTouch: true,
});
const { send, message, messages, playAs, enter, fillForm, button, useMenu } = chatOn(page);

/** Frames the messages from `first` to `last`. */
async function save(name: string, first: Locator, last = first): Promise<void> {
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  const [top, bottom] = [await first.boundingBox(), await last.boundingBox()];
  if (!top || !bottom) throw new Error(`The messages for ${name} are not on the page`);
  const height = bottom.y + bottom.height - top.y;
  await page.screenshot({
    path: fileURLToPath(new URL(`../docs/images/${name}`, import.meta.url)),
    clip: { x: 0, y: top.y, width: WIDTH, height },
  });
}

async function hangman(): Promise<void> {
  await send('/hangman host');
  await fillForm('lighthouse', 'Seen from the sea');
  for (const [turn, letter] of [...'eaornhmcdtbi'].entries()) {
    await playAs(turn % 2 === 0 ? 'Heron' : 'Lynx');
    await send(letter);
    await message(new RegExp(`[✅❌] ${letter.toUpperCase()} ·`, 'u')).waitFor();
  }
  await save('hangman.png', message('Chances left'));
}

async function daily(): Promise<void> {
  await send('/wordle play');
  for (const guess of ['stare', 'cloud', 'giant']) {
    await button('Guess', message('guesses left')).click();
    await fillForm(guess);
    await page.getByAltText(guess).waitFor();
  }
  await save('daily.png', message('guesses left'));
}

async function chat(player: string, text: string): Promise<Locator> {
  await playAs(player);
  await send(text);
  await message(text).waitFor();
  return message(text);
}

async function grid(): Promise<void> {
  const question = await chat('Heron', 'How did yours go?');
  await playAs('Lynx');
  await send('/wordle grid word:radar guesses:store,chair,lunar,cedar,radio,radar letters:true');
  await page.getByAltText('cedar').waitFor();
  await save('grid.png', question, await chat('Heron', 'That was close!'));
}

async function results(): Promise<void> {
  const sample = await page.getByRole('button', { name: '4/6' }).getAttribute('title');
  const [header = '', , ...rows] = (sample ?? '').split('\n');
  const games = { Otter: rows, Lynx: [rows[0], ...rows], Heron: rows.slice(1) };
  for (const [player, played] of Object.entries(games)) {
    await playAs(player);
    await send([header.replace('4/6', `${played.length}/6`), ...played].join('\n'));
    await message(`${played.length}/6`).getByText('✅').waitFor();
  }
  await useMenu(messages.last(), 'Draw as grid');
  const card = message('used Draw as grid');
  await card.getByRole('img').waitFor();
  await send('/wordle leaderboard');
  await message('played').waitFor();
  await save('results.png', card, await chat('Otter', 'Tomorrow is mine.'));
}

try {
  await page.goto(demo.url);
  await hangman();
  await enter('#games');
  await grid();
  await daily();
  await results();
} finally {
  await browser.close();
  await demo.stop();
}
