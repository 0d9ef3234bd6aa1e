import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { textOf } from '../support/messages.ts';
import { startDiscord } from '../support/world.ts';

const INSTALL_WITHIN_MS = 600_000;
const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'wordhall-package-'));
const repository = join(scratch, 'repository');

// "npm run" puts this checkout's tools on PATH, where they would hide a missing dependency.
const PATH = process.env.PATH.split(':')
  .filter((folder) => !folder.endsWith('node_modules/.bin'))
  .join(':');
const run = (cwd, program, ...args) =>
  promisify(execFile)(program, args, { cwd, env: { ...process.env, PATH } });
const npm = (cwd, ...args) =>
  run(cwd, 'npm', ...args, '--prefer-offline', '--no-audit', '--no-fund');

// Packing builds, so it works on a copy: a repository of what a commit of the checkout would hold.
beforeAll(async () => {
  const { stdout } = await run(CHECKOUT, 'git', 'ls-files', '-zco', '--exclude-standard');
  for (const file of stdout.split('\0').filter(Boolean)) {
    if (existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(repository, file));
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...author, 'commit', '--no-gpg-sign', '-qm', 'Copy');
}, INSTALL_WITHIN_MS);

afterAll(() => rm(scratch, { recursive: true, force: true }), INSTALL_WITHIN_MS);

const SOURCES = {
  async tarball() {
    await npm(repository, 'ci', '--ignore-scripts');
    await npm(repository, 'pack', '--pack-destination', scratch);
    return join(scratch, `wordhall-${manifest.version}.tgz`);
  },
  git: async () => `git+${pathToFileURL(repository)}`,
};

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  const folder = join(scratch, source);

  beforeAll(async () => {
    mkdirSync(folder);
    await npm(folder, 'install', '--prefix', folder, await SOURCES[source]());
  }, INSTALL_WITHIN_MS);

  function launch(name, args, settings = {}) {
    const child = spawn(join(folder, 'node_modules/.bin', name), args, {
      cwd: folder,
      env: { PATH, ...settings },
    });
    onTestFinished(() => child.kill('SIGKILL'));
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text;
      });
    }
    const exited = once(child, 'close').then(([status]) => ({ status, output }));
    return {
      child,
      exited,
      async printed(pattern) {
        await expect.poll(() => output, { timeout: 60_000 }).toMatch(pattern);
        return output.match(pattern)[0];
      },
      stop: () => child.kill('SIGTERM') && exited,
    };
  }

  test('it has what a host is pointed to, and no sources or tests', async () => {
    const has = (file) => existsSync(join(folder, 'node_modules/wordhall', file));
    const needed = ['.env.example', 'deploy/wordhall.service', 'docs/hosting.md', 'LICENSE'];
    expect([...needed, 'src/cli', 'test'].filter(has)).toEqual(needed);
    expect(await launch('wordhall', ['--version']).exited).toEqual({
      status: 0,
      output: `${manifest.version}\n`,
    });
  });

  test('the bot draws, plays and reports its health', async () => {
    const { discord, channel, ann } = await startDiscord({ acknowledgeWithinMs: 15_000 });
    const settings = { ...discord.variables, DATABASE_KEY: 'key', HEALTH_PORT: '0' };
    const bot = launch('wordhall', ['start'], settings);
    await bot.printed(/Wordhall is running/);

    const grid = await ann.command('wordle grid', {
      word: 'λόγος',
      guesses: 'τόπος',
      letters: true,
    });
    expect(grid.message.attachments).toHaveLength(1);
    expect(textOf((await ann.command('wordle guess', { word: 'fuzzy' })).message)).toMatch(
      /fuzzy/i,
    );
    await ann.command('hangman start');
    await discord.waitFor(() => discord.messages(channel).some(({ embeds }) => embeds.length > 0));
    const port = await bot.printed(/(?<="port":)\d+/);
    expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200);
    expect(await launch('wordhall', ['doctor'], settings).exited).toMatchObject({ status: 0 });
    expect(await bot.stop()).toEqual({ status: 0, output: expect.not.stringContaining('error') });
  });

  test('the demo serves its page, with the files that it names', async () => {
    const demo = launch('wordhall', ['demo']);
    const url = await demo.printed(/http:\/\/127\.0\.0\.1:\d+\S*/);
    const page = await (await fetch(url)).text();
    const files = [...page.matchAll(/"(\.?\/[^"]+\.(?:m?js|css))"/g)].map(([, path]) => path);
    expect(files).not.toEqual([]);
    for (const file of files) expect((await fetch(new URL(file, url))).status, file).toBe(200);
    expect(await demo.stop()).toMatchObject({ status: 0 });
  });

  test('wordle prints a grid', async () => {
    writeFileSync(join(folder, 'guesses.txt'), 'audio\nradar\n');
    const { status, output } = await launch('wordle', ['radar', 'guesses.txt']).exited;
    expect(output).toContain('<svg');
    expect(status).toBe(0);
  });

  test('hangman plays a built-in word to its end', async () => {
    const { child, exited } = launch('hangman', []);
    child.stdin.end([...'abcdefghijklmnopqrstuvwxyz'].join('\n'));
    expect(await exited).toEqual({ status: 0, output: expect.stringContaining('chance(s)') });
  });

  test('doctor notices a missing font', async () => {
    const font = join(folder, 'node_modules/dejavu-fonts-ttf');
    renameSync(font, `${font}-away`);
    onTestFinished(() => renameSync(`${font}-away`, font));
    const { output } = await launch('wordhall', ['doctor']).exited;
    expect(output).toMatch(/^FAIL +font .*DejaVu.*\n +Install Wordhall again/m);
  });
});
