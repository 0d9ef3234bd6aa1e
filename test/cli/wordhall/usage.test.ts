import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { parseConfig, parseDatabaseUrl } from '../../../src/cli/bot/config.ts';
import { aHost, expectRefusal } from './host.ts';

test('--version gives the version of the package', async () => {
  expect(await aHost().run(['--version'])).toEqual({
    status: 0,
    stdout: `${manifest.version}\n`,
    stderr: '',
  });
});

test.each(['--help', 'backup -h'])('"%s" lists every command', async (line) => {
  const { status, stdout } = await aHost().run(line.split(' '));
  expect(status).toBe(0);
  expect(stdout).toMatch(/start.*demo.*doctor.*backup.*transfer/s);
});

test.each([
  [[], 'Name a command'],
  [['constructor'], 'no command "constructor"'],
  [['start', 'now'], 'start takes no arguments'],
  [['doctor', '--channel', 'general'], "a channel's id or link"],
  [['backup', '--force'], 'backup has no options'],
  [['backup', 'a', 'b'], 'too many arguments'],
  [['transfer'], 'Name the PostgreSQL URL'],
])('%j is a usage error', async (args, reason) => {
  const host = aHost();
  const result = await host.run(args);
  expectRefusal(result, reason, 2);
  expect(result.stderr).toContain('Usage: wordhall');
  expect(readdirSync(host.folder)).toEqual([]);
});

test('a copy of .env.example gives the defaults, and the manual has each of its settings', () => {
  const example = parse(readFileSync('.env.example'));
  expect(parseConfig(example)).toEqual(parseConfig({}));
  const manual = readFileSync('docs/hosting.md', 'utf8');
  for (const name of Object.keys(example)) expect(manual).toContain(`| \`${name}\` |`);
});

test('as the --env-file of Docker, .env.example blanks nothing that the image sets', () => {
  const ofImage = readFileSync('Dockerfile', 'utf8').match(/(?<=^ENV.* )\w+(?==)/gm);
  const example = parse(readFileSync('.env.example'));
  expect(ofImage).toContain('HEALTH_PORT');
  expect(ofImage.filter((name) => name in example)).toEqual([]);
});

test.each([
  [{ LOG_LEVEL: 'loud' }, 'LOG_LEVEL must be trace'],
  [{ HEALTH_PORT: '70000' }, 'HEALTH_PORT must be a whole number'],
  [{ DISCORD_API_URL: 'localhost:8080' }, 'DISCORD_API_URL must be a URL'],
  [{ SHARD_COUNT: '0.5' }, /^SHARD_COUNT must be a whole number from 1 to 9999\.$/],
  [{ REQUESTS_PER_SECOND: '0' }, 'REQUESTS_PER_SECOND must be a whole number'],
  [{ SHARDS: '0' }, 'SHARDS needs SHARD_COUNT'],
  [{ SHARDS: '2', SHARD_COUNT: '2' }, 'must be below it'],
  [{ SHARDS: 'all', SHARD_COUNT: '2' }, 'SHARDS must be shard numbers'],
  [{ DATABASE_URL: 'postgres://db/wordhall', DATABASE_KEY: 'k' }, 'encrypts only a SQLite file'],
])('%j is refused by name', (variables, reason) => {
  expect(() => parseConfig(variables)).toThrow(reason);
});

test.each([
  'mysql://ann:hunter2@db/wordhall',
  'jdbc:postgresql://db/wordhall?password=hunter2',
  'postgres:/ann:hunter2@db/wordhall',
  'ann:hunter2@db/wordhall',
  'host=db password=hunter2',
  ':memory:',
  'sqlite:',
])('%s is not taken for a file, or repeated', (url) => {
  expect(() => parseDatabaseUrl(url)).toThrow(
    /^DATABASE_URL must be the path of a SQLite file or a postgres:\/\/ URL\.$/,
  );
});

test.each([
  ['words.db', 'words.db'],
  ['sqlite:data/words.db', 'data/words.db'],
  ['file:///srv/my%20words.db', '/srv/my words.db'],
  ['/home/ann@work/words.db', '/home/ann@work/words.db'],
])('%s is a file', (url, path) => {
  expect(parseDatabaseUrl(url)).toMatchObject({ kind: 'sqlite', path: resolve(path) });
});
