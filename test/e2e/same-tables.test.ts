import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayAt, HOUR } from '../../src/core/calendar.ts';
import { BUILT_IN, puzzleNumber } from '../../src/core/dailies/index.ts';
import { changeServer } from '../../src/store/servers.ts';
import { activityIn, activityRecap, paste } from '../support/results.ts';
import { startWorld } from '../support/world.ts';

// Each story is told in three servers: to a running bot, across an outage, and before an import.

const STORIES = 10;
const STEPS = 24;
const OUTAGE_FROM = 10;
const ACTIVITY = 2;

const text = fc.record({
  form: fc.constantFrom('full', 'full', 'bare', 'two games', 'question', 'chat'),
  daysAgo: fc.constantFrom(0, 0, 1, 1, -1, 4),
  guesses: fc.constantFrom(2, 3, 3, 6, 'X'),
  streakSlip: fc.constantFrom(0, 0, 0, -1, -40),
});
const step = fc.record({
  action: fc.constantFrom('post', 'post', 'post', 'edit', 'delete'),
  author: fc.nat(ACTIVITY),
  target: fc.nat(),
  text,
});
const story = fc.array(step, { minLength: STEPS, maxLength: STEPS });

function wording({ form, daysAgo, guesses, streakSlip }, author, day, { ann, bob }) {
  const number = puzzleNumber({ game: BUILT_IN.get('wordle'), day: day - daysAgo });
  if (form === 'chat') return 'good morning';
  if (author === ACTIVITY) {
    const streak = day - 20_840 + streakSlip;
    return activityRecap(streak, `👑 1/6: <@${ann.id}>\n${guesses}/6: @${bob.name}`);
  }
  if (form === 'bare') return `Wordle ${number} ${guesses}/6`;
  if (form === 'question') return `How did you get Wordle ${number} ${guesses}/6??`;
  const second = form === 'two games' ? paste(number, 4, 'Woordle') : '';
  return `${paste(number, guesses)}\n${second}`;
}

test('live reading, catch-up and import give the same tables and the same ticks', async () => {
  const world = await startWorld();
  const { discord, people, clock } = world;
  const activity = activityIn(world).user;
  const addPlace = (steps) => {
    const server = discord.addServer('Group');
    const channel = discord.addChannel(server, 'results');
    discord.addMember(server, people.boss, { role: 'manager' });
    const seats = [people.ann, people.bob, activity].map((user) => discord.as(user, channel));
    return { steps, server, channel, seats, posts: [] };
  };
  const stories = fc.sample(story, STORIES);
  const [live, caughtUp, imported] = [0, 1, 2].map(() => stories.map(addPlace));
  for (const { server, channel } of caughtUp) {
    await changeServer(world.db(), server.id, { trackingChannelId: channel.id });
  }

  const start = clock.now();
  function tell(places, from, until, { isPast = false } = {}) {
    for (let index = from; index < until; index++) {
      const moment = start + index * 5 * HOUR;
      if (!isPast) clock.advance(Math.max(0, moment - clock.now()));
      const when = isPast ? { at: moment } : {};
      for (const { steps, seats, posts } of places) {
        const { action, author, target, text } = steps[index];
        const standing = posts.filter(({ message }) => discord.latest(message));
        const post = standing[target % standing.length];
        const day = dayAt(moment, 'UTC');
        if (action === 'post' || !post) {
          posts.push({
            author,
            day,
            message: seats[author].say(wording(text, author, day, people), when),
          });
        } else if (action === 'delete') seats[post.author].delete(post.message);
        else seats[post.author].edit(post.message, wording(text, post.author, post.day, people));
      }
    }
  }

  async function stateOf({ server, posts }) {
    const rowsOf = async (table) => {
      const all = world.db().selectFrom(table).selectAll();
      const rows = await all.where('guildId', '=', server.id).execute();
      // Whether a score was changed is a fact about the past, which only a live reading sees.
      return rows
        .map(({ guildId, messageId, changed, changes, firstRanking, ...row }) =>
          JSON.stringify({ ...row, post: posts.findIndex((p) => p.message.id === messageId) }),
        )
        .sort();
    };
    const tables = await Promise.all(['claims', 'results', 'resultTotals', 'streaks'].map(rowsOf));
    const ticks = posts.flatMap(({ message }, index) =>
      discord.latest(message)?.reactions.length ? `tick on post ${index}` : [],
    );
    return [...tables.flat(), ...ticks];
  }
  const dealtWith = async (places) => {
    const last = clock.now();
    const markers = places.map(({ seats }) =>
      seats[0].say(
        `Woordle6 ${puzzleNumber({ game: BUILT_IN.get('woordle6'), day: dayAt(last, 'UTC') })} 6/6`,
      ),
    );
    await discord.waitFor(() => markers.every((m) => discord.latest(m).reactions.length), 60_000);
    for (const [index, { seats }] of places.entries()) seats[0].delete(markers[index]);
    const deleted = world.db().selectFrom('claims').select('day').where('game', '=', 'woordle6');
    await expect.poll(() => deleted.execute()).toEqual([]);
  };

  tell([...live, ...caughtUp], 0, OUTAGE_FROM);
  await dealtWith(caughtUp);
  tell(live, OUTAGE_FROM, STEPS);
  await dealtWith(live);
  await world.restart(() => {
    tell(caughtUp, OUTAGE_FROM, STEPS, { isPast: true });
    tell(imported, 0, STEPS, { isPast: true });
  });
  for (const { channel } of imported) await discord.as(people.boss, channel).command('import');

  const differences = async () => {
    const found = [];
    for (const index of stories.keys()) {
      const states = await Promise.all([live, caughtUp, imported].map((p) => stateOf(p[index])));
      for (const fact of new Set(states.flat())) {
        const [isLive, isCaughtUp, isImported] = states.map((state) => state.includes(fact));
        if (isLive && isCaughtUp && isImported) continue;
        found.push({ story: index, fact, isLive, isCaughtUp, isImported });
      }
    }
    return found;
  };
  await expect.poll(differences, { timeout: 40_000, interval: 1000 }).toEqual([]);
  const facts = (await Promise.all(live.map(stateOf))).flat().join();
  for (const kind of ['tick on', '"activity"', '"bare":1', '"woordle"'])
    expect(facts).toContain(kind);
});
