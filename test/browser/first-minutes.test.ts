import { expect, test } from 'vitest';
import { spawnDemo } from '../playground/demo-process.ts';
import { PHONE } from './driver.ts';
import { useChromium } from './tab.ts';

const open = useChromium();

test('on a phone, the menu and the way through set-up need no scrolling', async () => {
  const chat = await open(await spawnDemo().address(), { viewport: PHONE });
  await chat.send('/help');
  expect(await chat.isInView(chat.button('Set up'))).toBe(true);
  expect(await chat.isInView('The daily word')).toBe(true);
  for (const page of ['Play alone', 'Play together', 'How we are doing', 'For me', 'Manage']) {
    await chat.button(page).click();
    expect(await chat.isInView(chat.button('Back'))).toBe(true);
    expect(await chat.isInView(page)).toBe(true);
    await chat.button('Back').click();
  }

  await chat.button('Set up').click();
  expect(await chat.isInView('Server settings')).toBe(true);
  await chat.page.getByLabel('Change a setting…').selectOption('Daily recap');
  await chat.page.getByLabel('Pick a channel…').selectOption('#general');
  expect(await chat.isInView(chat.button('Turn off'))).toBe(true);
  expect(await chat.isInView('Saved.')).toBe(true);

  await chat.page.getByLabel('Change a setting…').selectOption('Time zone');
  await chat.button('Set the time zone').click();
  await chat.fillForm('BST');
  await chat.page.getByRole('button', { name: /^London/ }).click();
  expect(await chat.isInView(/It is now .* in Europe\/London/)).toBe(true);
});

test('the demo opens with results that it says are made up, and with rivals for a race', async () => {
  const chat = await open(await spawnDemo([]).address(), { viewport: PHONE });
  expect(await chat.isInView(chat.page.getByText('are made up'))).toBe(true);
  await chat.button('/wordle leaderboard').click();
  await chat.picture(/Mink \(sim\)/).waitFor();
  await chat.button('/wordle race').click();
  await chat.picture(/4 players/).waitFor();

  const languages = chat.page.getByLabel('Language');
  expect(await languages.getByRole('option').count()).toBe(7);
  await chat.page.getByLabel('Simulated players').uncheck();
  await languages.selectOption('Deutsch');
  expect(await chat.page.getByLabel('Simulierte Spieler').isChecked()).toBe(false);
});
