import { expect, test } from 'vitest';
import { MINUTE } from '../../src/core/calendar.ts';
import { REFUSALS_ALLOWED } from '../../src/discord/refusal-budget.ts';
import { RefusalGuard } from '../../src/discord/refusal-guard.ts';

const [A, B, DM] = [1000, 2000, 100_000];
const REACTION = 'messages/1/reactions/x/@me';

/** A guard before a Discord that answers each channel with `statusOf` its id. A thousand make a server. */
function guarded(statusOf, code = 50_013) {
  const world = { time: 0, refused: 0 };
  const serverOf = (id) => (id < DM ? `server ${Math.floor(id / 1000)}` : undefined);
  const guard = new RefusalGuard(() => world.time, serverOf);
  const send = guard.around(async (url) => {
    const status = statusOf(Number(/channels\/(\d+)/.exec(url)[1]), url);
    if (status !== 200) world.refused += 1;
    return Response.json({ code }, { status });
  });
  const ask = (id, path = 'messages') => send(`/api/channels/${id}/${path}`, { method: 'POST' });
  const post = (id, path) =>
    ask(id, path).then(
      ({ status }) => status,
      () => 'held',
    );
  async function postToEach(first, count) {
    for (let id = first; id < first + count; id++) await post(id);
  }
  return Object.assign(world, { guard, ask, post, postToEach });
}

test.each([
  [403, 1, 12],
  [429, 1, 30],
  [403, 200, 200],
  [429, 200, 500],
  [403, 999, 500],
])(
  '%i from %i channels of a server for ten minutes costs at most %i refusals, and no other server',
  async (status, channels, most) => {
    const world = guarded((id) => (id < B ? status : 200));
    for (let fresh = B; world.time < 10 * MINUTE; world.time += 5000 * Math.sqrt(channels)) {
      await world.postToEach(A, channels);
      expect(await world.post(fresh++)).toBe(200);
    }
    expect(world.refused).toBeLessThanOrEqual(most);
  },
);

test('920 closed DMs hold up neither a server nor the next DM', async () => {
  const world = guarded((id) => (id > DM ? 403 : 200));
  await world.postToEach(DM + 1, 920);
  expect([await world.post(B), await world.post(DM)]).toEqual([200, 200]);
});

test('three brief 429s cost a server nothing more, however much another was refused', async () => {
  const limits = [429, 429, 429];
  const world = guarded((id) => (id < B ? 403 : (limits.pop() ?? 200)));
  for (; world.time < 5 * MINUTE; world.time += 10_000) await world.postToEach(A, 70);
  for (const _ of [...limits]) await world.post(B);
  expect(await world.post(B)).toBe(200);
});

test('a server past its budget keeps what worked, and says beforehand what will not', async () => {
  const world = guarded((id) => (id <= A + 1 ? 200 : 403));
  await world.post(A);
  await world.postToEach(A + 2, 900);
  const blocks = (id) => world.guard.blocks({ id: String(id), kind: 'POST messages' });
  expect([A, A + 1, A + 2, B].map(blocks)).toEqual([false, true, true, false]);
  expect([await world.post(A), await world.post(A + 1)]).toEqual([200, 'held']);
});

test('however many refuse, ten minutes hold no more than the budget', async () => {
  const world = guarded(() => 403);
  await world.postToEach(DM, 2 * REFUSALS_ALLOWED);
  expect(world.refused).toBe(REFUSALS_ALLOWED);

  world.time += 10 * MINUTE;
  await world.post(A);
  expect(world.refused).toBe(REFUSALS_ALLOWED + 1);
});

test('a cooldown repeats the refusal, covers one kind of request, and ends with a change', async () => {
  let isMended = false;
  const world = guarded((_, url) => (url.includes('reactions') && !isMended ? 403 : 200));
  await world.post(A, REACTION);
  isMended = true;
  expect(await (await world.ask(A, REACTION)).json()).toEqual({ code: 50_013 });
  expect(await world.post(A)).toBe(200);

  world.guard.endCooldown([String(A)]);
  expect(await world.post(A, REACTION)).toBe(200);
});

test('an author who has blocked the bot costs the next author nothing', async () => {
  const statuses = [403, 200];
  const world = guarded(() => statuses.shift(), 90_001);
  expect([await world.post(A, REACTION), await world.post(A, REACTION)]).toEqual([403, 200]);
});
