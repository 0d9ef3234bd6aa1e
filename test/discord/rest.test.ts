import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultRestOptions, Routes } from 'discord.js';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { HOUR } from '../../src/core/calendar.ts';
import { RefusalGuard } from '../../src/discord/refusal-guard.ts';
import { createPacedRest, createRest } from '../../src/discord/rest.ts';
import { Pace } from '../../src/runtime/pace.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A channel's first digit is its server. */
function paced(perSecond, answer = () => Response.json({})) {
  const sent = [];
  const serverOf = (id) => id[0];
  const pace = new Pace(perSecond);
  const traffic = { refusals: new RefusalGuard(() => performance.now(), serverOf), pace, serverOf };
  const rest = createPacedRest({ token: 'token' }, traffic, async (url) => {
    sent.push(/channels\/(\d)/.exec(url)[1]);
    return answer();
  });
  const post = (server, channel = 0) =>
    rest.post(Routes.channelMessages(`${server}${String(channel).padStart(17, '0')}`));
  return { sent, pace, post };
}

test("a server's backlog keeps to the limit, and another server goes ahead of it", async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const { sent, pace, post } = paced(45);
  for (let channel = 0; channel < 200; channel++) post(1, channel);
  await vi.advanceTimersByTimeAsync(0);
  post(2);
  await vi.advanceTimersByTimeAsync(200);
  expect(sent).toContain('2');
  expect(pace.isCongested).toBe(true);
  await vi.advanceTimersByTimeAsync(799);
  expect(sent).toHaveLength(45);
  await vi.advanceTimersByTimeAsync(4000);
  expect([sent.length, pace.isCongested]).toEqual([201, false]);
});

test('a clock that steps back an hour costs a channel at its limit one failed request', async () => {
  const headers = { 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset-After': '0.1' };
  const { sent, post } = paced(45, () => Response.json({}, { headers }));
  await post(1);
  const realNow = Date.now;
  vi.spyOn(Date, 'now').mockImplementation(() => realNow() - HOUR);
  await expect(post(1)).rejects.toMatchObject({ timeToReset: expect.any(Number) });
  await Promise.all([post(1), ...Array.from({ length: 50 }, (_, channel) => post(2, channel))]);
  expect(sent).toHaveLength(52);
});

test('the global limit holds every channel for as long as Discord asks, whatever the clock does', async () => {
  const headers = { 'X-RateLimit-Global': 'true', 'Retry-After': '0.2' };
  const moments = [];
  const { sent, post } = paced(45, () => {
    moments.push(performance.now());
    return Response.json({}, moments.length === 1 ? { status: 429, headers } : {});
  });
  const refused = post(1);
  await expect.poll(() => sent, { interval: 5 }).not.toEqual([]);
  await sleep(20);
  const realNow = Date.now;
  vi.spyOn(Date, 'now').mockImplementation(() => realNow() - HOUR);
  await Promise.all([refused, post(2)]);
  expect(sent.sort()).toEqual(['1', '1', '2']);
  expect(moments[1] - moments[0]).toBeGreaterThanOrEqual(200);
}, 10_000);

test('requests that were waiting for their turn keep to a global limit that came meanwhile', async () => {
  const headers = { 'X-RateLimit-Global': 'true', 'Retry-After': '0.5' };
  const moments = [];
  const { post } = paced(5, () => {
    moments.push(performance.now());
    return Response.json({}, moments.length === 1 ? { status: 429, headers } : {});
  });
  await Promise.all([post(1), post(2)]);
  expect(moments[1] - moments[0]).toBeGreaterThanOrEqual(500);
});

test('a request on a connection that the other side has closed is sent again', async () => {
  let requests = 0;
  const server = createServer((request, response) => {
    requests += 1;
    if (requests === 1) request.socket.end();
    else response.writeHead(204).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const apiUrl = `http://127.0.0.1:${server.address().port}/api`;
  await createRest({ token: 'token', apiUrl }).get(Routes.gatewayBot());
  expect(requests).toBe(2);
});

test("pictures come from Discord's CDN behind a proxy for the API", () => {
  const { cdn } = createRest({ token: 'token', apiUrl: 'http://127.0.0.1:8080/api' }).options;
  expect(cdn).toBe(DefaultRestOptions.cdn);
});
