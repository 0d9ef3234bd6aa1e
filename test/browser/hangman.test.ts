import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../playground/index.ts';
import { startWorld } from '../support/world.ts';
import { PHONE } from './driver.ts';
import { useChromium } from './tab.ts';

const open = useChromium();

/** Who types what, and the blanks after it. */
const MOVES = [
  ['Heron', 'e', '_ E _ _ _ _ E _ _ _ _ _'],
  ['Lynx', 'z', '_ E _ _ _ _ E _ _ _ _ _'],
  ['Heron', 'a', '_ E _ _ _ _ E _ A _ _ _'],
  ['Lynx', 'o', '_ E _ _ _ _ E _ A _ O _'],
  ['Heron', 's', '_ E _ _ _ _ E _ A _ O _'],
  ['Lynx', 'i', '_ E _ _ I _ E _ A _ O _'],
  ['Heron', 'n', '_ E _ _ I _ E _ A _ O _'],
  ['Lynx', 't', '_ E _ _ I _ E _ A T O _'],
  ['Heron', 'r', 'R E _ R I _ E R A T O R'],
  ['Lynx', 'g', 'R E _ R I G E R A T O R'],
];

test('a phone shows the blanks after nine of ten typed moves, within the rate limits', async () => {
  const { discord } = await startWorld({ rateLimits: true });
  const playground = await startPlayground({ discord, port: 0, tryFirst: [] });
  onTestFinished(() => playground.close());
  const phone = await open(playground.url, { viewport: PHONE });
  const players = { Heron: await open(playground.url), Lynx: await open(playground.url) };
  for (const [name, chat] of Object.entries(players)) await chat.playAs(name);
  await phone.send('/hangman host');
  await phone.fillForm('refrigerator', 'It keeps its cool');
  await phone.message('Hosted by').waitFor();

  const seen = [];
  for (const [turn, [name, letter, blanks]] of MOVES.entries()) {
    if (turn % 4 === 3) await players[name].send('let me think about this one');
    await players[name].send(letter);
    const board = phone.message(`${letter.toUpperCase()} ${name}`);
    await board.waitFor();
    const text = board.locator('pre').filter({ hasText: blanks });
    seen.push((await phone.isInView(text)) && (await phone.isInView(phone.picture(blanks))));
  }
  expect(seen.filter(Boolean).length).toBeGreaterThanOrEqual(9);
  expect(discord.refused.filter(({ status }) => status === 429)).toEqual([]);
}, 90_000);
