import { cachedDataVersionTag as fingerprintOfFlags } from 'node:v8';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keepThrifty } from '../../../src/cli/bot/thrift.ts';

test("V8's flags are changed only while the process is large", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const rss = vi.spyOn(process.memoryUsage, 'rss');
  const flagsAt = (megabytes) => {
    rss.mockReturnValue(megabytes * 1e6);
    vi.advanceTimersByTime(1000);
    return fingerprintOfFlags();
  };
  const untouched = fingerprintOfFlags();
  const stop = keepThrifty();
  expect(flagsAt(150)).toBe(untouched);
  const thrifty = flagsAt(230);
  expect(thrifty).not.toBe(untouched);
  expect(flagsAt(150)).not.toBe(thrifty);
  flagsAt(230);
  stop();
  expect(flagsAt(230)).not.toBe(thrifty);
});
