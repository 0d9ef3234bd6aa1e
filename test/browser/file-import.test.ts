import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../playground/index.ts';
import { startWorld } from '../support/world.ts';
import { PHONE } from './driver.ts';
import { useChromium } from './tab.ts';

const open = useChromium();

const SHEET = [
  'Date,Otter,heron,Kim,Alex,Robert Longname-Smith,Zoë,Sam,Notes,Total',
  '2027-01-30,4,X,3,2,5,seven,4,hard one,18',
  '2027-01-31,3/6,5,4,4,4,3,2,,25',
].join('\n');

test("a phone shows a sheet's counts, its names and Import together", async () => {
  const { discord } = await startWorld();
  const playground = await startPlayground({ discord, port: 0, tryFirst: [] });
  onTestFinished(() => playground.close());
  const phone = await open(playground.url, { viewport: PHONE });
  await phone.send('/results import game:wordle file:scores.csv');
  const file = { name: 'scores.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) };
  await phone.page.locator('[type=file]').setInputFiles(file);
  await phone.page.locator('.command [type=submit]').click();

  await phone.button('Import').waitFor();
  expect([
    await phone.isInView('Is this right?'),
    await phone.isInView(phone.button('Import')),
  ]).toEqual([true, true]);
  await phone.messages.getByRole('combobox').last().selectOption({ label: '@Lynx' });
  await phone.message('Kim · 2 → Lynx').waitFor();
  await phone.button('Import').click();
  expect(await phone.isInView('Imported 6 results')).toBe(true);
}, 90_000);
