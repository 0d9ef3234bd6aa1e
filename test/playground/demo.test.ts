import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { spawnDemo } from './demo-process.ts';

test.each([
  ['SIGINT', []],
  ['SIGHUP', ['--empty']],
])(
  "serves the page without the host's settings, and leaves nothing after %s",
  async (signal, args) => {
    const demo = spawnDemo(args, { DATABASE_URL: 'real.db', SHARDS: 'nonsense' });
    const url = await demo.address();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(url)).text()).toContain('Local playground');
    expect(readdirSync(demo.folder)).toEqual([expect.stringMatching(/^wordhall-demo-/)]);

    expect(await demo.kill(signal)).toMatchObject({ status: 0, stderr: '' });
    expect(readdirSync(demo.folder)).toEqual([]);
  },
);

test('names a port that is taken', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => taken.close());
  await once(taken, 'listening');
  const { port } = taken.address();
  const demo = spawnDemo(['--port', String(port)]);
  expect(await demo.exited).toMatchObject({
    status: 1,
    stderr: `Port ${port} is in use. Leave out --port to get a free one.\n`,
  });
  expect(readdirSync(demo.folder)).toEqual([]);
});

test.each([
  [['--port', '65536'], '0 to 65535'],
  [['--host'], '--host'],
  [['8080'], 'only --port'],
])('refuses %j', async (args, cause) => {
  const { status, stderr } = await spawnDemo(args).exited;
  expect(status).toBe(2);
  expect(stderr.split('\n')[0]).toContain(cause);
});
