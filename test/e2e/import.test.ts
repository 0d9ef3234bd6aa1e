import { expect, test } from 'vitest';
import { DAY } from '../../src/core/calendar.ts';
import { privateText } from '../support/messages.ts';
import { optOut } from '../support/privacy.ts';
import { isHistoryRead } from '../support/requests.ts';
import { paste, storedResults } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

const progress = ({ discord, channel }) =>
  discord.messages(channel).findLast(({ content }) => /Import/.test(content))?.content;
const historyRequests = ({ discord }) => discord.requests.filter(isHistoryRead);

const olderPages = (world) => historyRequests(world).filter(({ query }) => query.before);

test('an import keeps only results, resumes after a restart, and changes nothing when run again', async () => {
  const world = await startWorld();
  const { ann, bob, boss, mod, discord, clock } = world;
  for (let ago = 1; ago <= 100; ago++) {
    const at = clock.now() - ago * DAY;
    ann.say(paste(2090 - ago, 6), { at });
    ann.say(paste(2090 - ago, 3), { at: at + 1000 });
    bob.say('just chatting', { at: at + 2000 });
    bob.say(paste(5, 1), { at: at + 3000 });
    mod.say(paste(2090 - ago, 2), { at: at + 4000 });
  }
  await optOut(mod);

  let limited = false;
  discord.injectFaults(({ method }) => {
    if (method !== 'GET' || limited) return undefined;
    limited = true;
    return { status: 429, retryAfterMs: 200 };
  });
  await boss.command('import');
  await expect.poll(() => historyRequests(world).length, { interval: 5 }).toBeGreaterThan(2);
  await world.restart(() => expect(progress(world)).toContain('so far'));
  await expect
    .poll(() => progress(world))
    .toMatch(
      /finished: 501 messages read, 100 results found.\n- Wordle: 100 results\nNot counted: 300/,
    );
  // The newest page is also read by the catch-up. None of the others was read twice.
  expect(olderPages(world)).toHaveLength(5);
  expect(await storedResults(world)).toEqual(
    Array.from({ length: 100 }, (_, day) => `Ann wordle ${1990 + day} 3`),
  );

  const everything = () => world.db().selectFrom('results').selectAll().orderBy('day').execute();
  const before = await everything();
  await expect.poll(() => privateText(boss.command('import'))).toContain('will show my progress');
  await expect.poll(() => progress(world)).toMatch(/finished: 502 messages/);
  expect(await everything()).toEqual(before);
});

test('an import of a forum reads its posts, also archived ones, and reports by game', async () => {
  const world = await startWorld();
  const { boss, discord, server, people, clock } = world;
  const forum = discord.addChannel(server, 'dailies', { kind: 'forum' });
  for (const ago of [42, 41, 40]) {
    const post = discord.addThread(forum, `Day ${ago}`);
    const text = `${paste(2090 - ago, 3)}\n${ago > 40 ? paste(2090 - ago, 4, 'Woordle') : ''}`;
    discord.as(people.ann, post).say(text, { at: clock.now() - ago * DAY });
    if (ago > 40) discord.setArchived(post, true);
  }
  await world.restart();
  await boss.command('import', { channel: forum });
  await expect
    .poll(() => progress(world))
    .toMatch(/finished: .* 5 results found.\n- Wordle: 3 results\n- Woordle: 2 results$/);
  expect(await storedResults(world)).toHaveLength(5);
});

test('an import names what it lacks', async () => {
  const { boss, discord, server } = await startWorld({ messageContent: false });
  expect(await privateText(boss.command('import'))).toContain('Message Content intent');
  const closed = discord.addChannel(server, 'closed');
  discord.denyBot(closed, ['ReadMessageHistory']);
  expect(await privateText(boss.command('import', { channel: closed }))).toContain(
    'Read Message History',
  );
});
