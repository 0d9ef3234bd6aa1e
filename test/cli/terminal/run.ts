import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const folder = mkdtempSync(join(tmpdir(), 'wordhall-terminal-'));
process.once('exit', () => rmSync(folder, { recursive: true }));

/** Saves a file in the folder where the programs run, and returns its name. */
export function file(content, name = `${randomUUID()}.txt`) {
  writeFileSync(join(folder, name), content);
  return name;
}

export const programFile = (name) =>
  fileURLToPath(new URL(`../../../dist/cli/${name}.js`, import.meta.url));

export const moduleUrl = (source) => `data:text/javascript,${encodeURIComponent(source)}`;

/** Starts a built program. `preload` is JavaScript that runs in its process first. */
export function start(name, args, preload = '') {
  const flags = preload ? ['--import', moduleUrl(preload)] : [];
  return spawn(process.execPath, [...flags, programFile(name), ...args], {
    cwd: folder,
    env: { TERM: 'xterm' },
  });
}

export async function outcomeOf(child) {
  const [stdout, stderr, [status]] = await Promise.all([
    child.stdout.destroyed ? '' : text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { status, stdout, stderr };
}

export function run(name, args, { input = '', preload = '' } = {}) {
  const child = start(name, args, preload);
  // A program that refuses its arguments never reads its input.
  child.stdin.on('error', () => {}).end(input);
  return outcomeOf(child);
}
