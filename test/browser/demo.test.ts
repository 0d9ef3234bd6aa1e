import { expect, test } from 'vitest';
import { spawnDemo } from '../playground/demo-process.ts';
import { PHONE } from './driver.ts';
import { focusOf, textOf, useChromium } from './tab.ts';

const open = useChromium();
const openDemo = async (options?) => open(await spawnDemo().address(), options);
const widthOf = (picture) => expect.poll(() => picture.evaluate((img) => img.naturalWidth));

test('draws the same grid from a typed line and from a file', async () => {
  const { page, box, send, messages } = await openDemo();
  await send('/wordle grid word:radar guesses:crane array radar letters:true');
  const typed = messages.first().getByRole('img');
  await widthOf(typed).toBeGreaterThan(300);
  expect(await typed.getAttribute('alt')).toMatch(/CRANE.*ARRAY.*RADAR/s);

  await box.fill('/grid');
  await page.getByRole('option', { name: '/wordle grid' }).click();
  await page.getByLabel('word', { exact: true }).fill('radar');
  await page.getByLabel('letters').selectOption('True');
  const buffer = Buffer.from('crane\r\narray\r\nradar\r\n');
  await page.getByLabel('file').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await page.getByRole('button', { name: 'Send' }).click();
  const uploaded = messages.nth(1).getByRole('img');
  expect(await uploaded.getAttribute('alt')).toBe(await typed.getAttribute('alt'));
});

test('two players finish a hangman round that a third hosts, and see it live', async () => {
  const url = await spawnDemo().address();
  const [first, second] = [await open(url), await open(url)];
  await first.send('/hangman host');
  await first.fillForm('banana', 'A fruit');
  await first.playAs('Heron');
  await second.playAs('Lynx');
  const boards = [first, second].map(({ message }) => message('Hosted by'));

  await first.send('a');
  await textOf(boards[1]).toContain('_ A _ A _ A');
  await widthOf(second.picture('The word: _ A _ A _ A')).toBeGreaterThan(0);
  await second.send('z');
  await widthOf(first.picture('Chances left: 9/10')).toBeGreaterThan(0);
  await second.button('Guess').click();
  await second.fillForm('n');
  await textOf(boards[0]).toContain('_ A N A N A');
  await textOf(second.message('is in the word')).toContain('_ A N A N A');
  await first.send('b');

  for (const { message } of [first, second]) {
    await textOf(message('solved it')).toContain('Heron solved it! The word was banana.');
  }
  await widthOf(second.picture('The word: banana')).toBeGreaterThan(0);
  await second.send('/hangman leaderboard');
  await widthOf(second.picture(/Heron.*points.*Lynx/)).toBeGreaterThan(0);
});

test('every suggestion gets its answer', async () => {
  const { page, button, message, picture } = await openDemo();
  const answers = {
    '/help': 'The daily word',
    '/hangman start': 'letters · English',
    '/wordle play': '6 guesses left',
    '4/6': '✅ 1',
    '/wordle leaderboard': /Otter: 3 points/,
    '/wordle grid': /used \/wordle grid.*ALT/s,
  };
  const suggestions = page.getByRole('region', { name: 'Try first' }).getByRole('button');
  expect(await suggestions.count()).toBe(Object.keys(answers).length);
  for (const [hasText, answer] of Object.entries(answers)) {
    await suggestions.filter({ hasText }).click();
    await message(answer).or(picture(answer)).first().waitFor();
  }
  await button('Message menu', message('✅ 1')).click();
  await button('Draw as grid').click();
  await widthOf(message('used Draw as grid').getByRole('img')).toBeGreaterThan(0);
});

test('a game can be played by keyboard alone, and stays private', async () => {
  const { page, messages } = await openDemo();
  const { keyboard } = page;
  async function tabBackTo(name) {
    for (let presses = 0; presses < 30; presses++) {
      await keyboard.press('Shift+Tab');
      if (await page.locator('button:focus').getByText(name).count()) return;
    }
    throw new Error(`Shift+Tab never reaches ${name}`);
  }

  await focusOf(page).toBe('Message #general');
  await keyboard.type('/wordle p');
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await page.getByRole('form', { name: '/wordle practice' }).waitFor();
  await keyboard.press('Escape');
  await focusOf(page).toBe('Message #general');
  await keyboard.type('/wordle play\n');
  await textOf(messages).toMatch(/6 guesses left.*Only you can see this/s);

  await tabBackTo(/^Guess$/);
  await keyboard.press('Enter');
  await focusOf(page).toBe('A word of 5 letters');
  await keyboard.type('zzzzz\n');
  await textOf(messages).toContain('not in the word list');
  await focusOf(page).toBe('Guess');
  await keyboard.press('Enter');
  await focusOf(page).toBe('A word of 5 letters');
  await keyboard.type('soare\n');
  await textOf(messages).toContain('5 guesses left');
  await focusOf(page).toBe('Guess');

  await tabBackTo('Heron');
  await keyboard.press('Space');
  await expect.poll(() => messages.count()).toBe(0);
});

test('nothing sticks out at phone width, in any language', async () => {
  const { page, box, send, message } = await openDemo({ viewport: PHONE, hasTouch: true });
  await send('x'.repeat(300));
  await send('/hangman start');
  await widthOf(message('letters · English').getByRole('img')).toBeGreaterThan(PHONE.width);
  const outside = () =>
    page
      .locator('aside, aside *, main, article, article *, .box, .picker, .command, .command *')
      .evaluateAll((all) =>
        all
          .filter((element) => element.getBoundingClientRect().right > innerWidth)
          .map((element) => element.outerHTML),
      );

  for (const locale of ['nl', 'el', 'en-GB']) {
    await page.locator('aside select').selectOption(locale);
    await page.locator(`html[lang=${locale}]`).waitFor();
    await box.fill('/wordle grid');
    expect(await outside()).toEqual([]);
    await box.press('Tab');
    await page.getByRole('form').waitFor();
    expect(await outside()).toEqual([]);
    await page.keyboard.press('Escape');
  }
});

test('typed HTML stays text: in chat, a reply, a form and the embed that it fills', async () => {
  const { page, send, messages, message, useMenu, fillForm } = await openDemo();
  const html = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
  await send(html);
  await useMenu(messages.first(), 'Reply');
  await send('[link](javascript:void)');
  await send('/hangman host');
  await fillForm('banana', html);

  await textOf(message('Hosted by')).toContain(html);
  await textOf(messages.nth(0)).toContain(html);
  await textOf(messages.nth(1)).toContain(html);
  expect(await page.locator('main :is(script, a[href^=javascript], img[src=x])').count()).toBe(0);
  expect(await page.title()).toBe('Local playground');
});

test('says so when the demo has stopped', async () => {
  const demo = spawnDemo();
  const { page } = await open(await demo.address());
  await textOf(page.getByRole('banner')).toContain('Local playground. This is not Discord');
  await demo.kill('SIGTERM');
  await textOf(page.getByRole('banner')).toContain('has stopped');
});
