import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../playground/index.ts';
import { readCases } from '../core/dailies/cases.ts';
import { startWorld } from '../support/world.ts';
import { PHONE } from './driver.ts';
import { useChromium } from './tab.ts';

const open = useChromium();

test('on a phone, teaching a game and managing it need no scrolling', async () => {
  const { text, sent } = readCases('unknown-games').find(({ name }) => name === 'whentaken 1');
  const world = await startWorld({ at: `${sent}T12:00:00Z` });
  const playground = await startPlayground({ discord: world.discord, port: 0, tryFirst: [] });
  onTestFinished(() => playground.close());
  const phone = await open(playground.url, { viewport: PHONE });
  async function press(name) {
    expect(await phone.isInView(phone.button(name).last())).toBe(true);
    await phone.button(name).last().click();
  }

  for (const score of [501, 622, 790, 955, 834]) await phone.send(text.replace(834, score));
  await phone.useMenu(phone.message('834/1000'), 'Track this game');
  expect(await phone.isInView('I found 4 pastes like it')).toBe(true);
  await press('Save');
  await press('Games');
  expect(await phone.isInView('Missing one?')).toBe(true);
  await phone.messages.last().getByRole('combobox').selectOption({ label: 'WhenTaken' });
  await press('Switch off');
  expect(await phone.isInView('Switched off')).toBe(true);
});
