import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../playground/index.ts';
import { startWorld } from '../support/world.ts';
import { PHONE } from './driver.ts';
import { useChromium } from './tab.ts';

const open = useChromium();

const LIST = [
  'Español;English',
  'el pingüino;penguin',
  'feliz año;happy new year',
  'el tejón;badger',
  'la nutria;otter',
  'la garza;heron',
  'y;and',
];

test("a phone shows a list's first word and Save together", async () => {
  const { discord } = await startWorld();
  const playground = await startPlayground({ discord, port: 0, tryFirst: [] });
  onTestFinished(() => playground.close());
  const phone = await open(playground.url, { viewport: PHONE });
  await phone.send('/words add name:Animales');
  await phone.fillForm('Animales', LIST.join('\n'));
  await phone.button('Save').waitFor();
  expect([
    await phone.isInView('Is this right?'),
    await phone.isInView(phone.button('Save')),
  ]).toEqual([true, true]);
  await phone.button('Save').click();
  expect(await phone.isInView('Took 5 words')).toBe(true);
}, 90_000);
