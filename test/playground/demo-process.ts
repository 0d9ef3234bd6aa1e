import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { spawnWordhall } from '../support/bot-process.ts';

/** The built `wordhall demo`, with an empty folder for its files. Ended when the test ends. */
export function spawnDemo(args = ['--empty'], env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'playground-test-'));
  const program = spawnWordhall(['demo', ...args], { ...env, TMPDIR: folder }, folder);
  onTestFinished(async () => {
    await program.kill();
    rmSync(folder, { recursive: true });
  });
  async function address() {
    const { output } = program;
    await expect.poll(() => output.stdout + output.stderr, { timeout: 90_000 }).toContain('http:');
    return output.stdout.match(/http:\S+/)[0];
  }
  return { ...program, folder, address };
}
