import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { download } from '../../src/discord/download.ts';

const MAX_BYTES = 100;

async function serve(answer) {
  const paths = [];
  const closed = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.on('close', () => closed.push(request.url));
    if (request.headers['user-agent']) answer(response);
    else response.writeHead(403).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}/file`, paths, closed };
}

test.each([
  ['a file', (response) => response.end('CRANE'), Buffer.from('CRANE')],
  ['a redirect', (response) => response.writeHead(302, { Location: '/else' }).end(), 'unavailable'],
  ['an endless error page', (response) => response.writeHead(500).write('Oops'), 'unavailable'],
  ['an endless file', (response) => response.write('A'.repeat(MAX_BYTES + 1)), 'too-large'],
  [
    'a broken connection',
    (response) => response.write('A', () => response.destroy()),
    'unavailable',
  ],
])('%s takes one request, which is not left open', async (_, answer, outcome) => {
  const { url, paths, closed } = await serve(answer);
  expect(await download({ url }, MAX_BYTES)).toEqual(outcome);
  expect(paths).toEqual(['/file']);
  await expect.poll(() => closed).toEqual(paths);
});
