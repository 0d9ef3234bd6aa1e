import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { chatOn, launchChromium } from './driver.ts';

/** Gives a function that opens a page. A script error or a request elsewhere fails the test. */
export function useChromium() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async (url, options = {}) => {
    const page = await browser.newPage(options);
    const faults = [];
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => /Content.Security/.test(line.text()) && faults.push(line.text()));
    page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    const chat = chatOn(page);
    await chat.box.waitFor();
    return chat;
  };
}

export const textOf = (locator) => expect.poll(() => locator.innerText());

export const focusOf = (page) =>
  expect.poll(() =>
    page.evaluate(() => {
      const { ariaLabel, labels, textContent } = document.activeElement;
      return ariaLabel ?? labels?.[0]?.textContent ?? textContent;
    }),
  );
