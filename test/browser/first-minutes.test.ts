import { expect, test } from 'vitest';
import { spawnDemo } from '../playground/demo-process.ts';
import { PHONE } from './driver.ts';
import { useChromium } from './tab.ts';

const open = useChromium();

test('on a phone, /help and the way through set-up need no scrolling', async () => {
  const chat = await open(await spawnDemo().address(), { viewport: PHONE });
  await chat.send('/help');
  expect(await chat.isInView(chat.button('Set up'))).toBe(true);
  expect(await chat.isInView('right place')).toBe(true);

  await chat.button('Set up').click();
  await chat.page.getByLabel('Change a setting…').selectOption('Time zone');
  await chat.button('Set the time zone').click();
  await chat.fillForm('BST');
  await chat.page.getByRole('button', { name: /^London/ }).click();
  expect(await chat.isInView(/It is now .* in Europe\/London/)).toBe(true);
});
