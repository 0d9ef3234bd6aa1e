import { expect, test } from 'vitest';
import { dayOf } from '../../src/core/calendar.ts';
import { rememberMember } from '../../src/store/members.ts';
import { storeClaim } from '../store/ledger.ts';
import { labelsOf, privateText, publicMessage, textOf } from '../support/messages.ts';
import { deleteData, optOut } from '../support/privacy.ts';
import { paste, settled } from '../support/results.ts';
import { PatientTasks } from '../support/tasks.ts';
import { startWorld } from '../support/world.ts';

const FIRST = dayOf(2027, 10, 17);
const DAYS = 76;
const HARDEST = 35;

/** Ann and Bob take turns to win. Mod is last in October, and best from 11 November on. */
const GUESSES = {
  ann: (index) => (index === HARDEST ? null : 3 + (index % 2)),
  bob: (index) => (index === HARDEST || index === 2 ? null : 4 - (index % 2)),
  mod: (index) => (index === HARDEST ? 6 : index < 25 ? 5 : 2),
};

async function worldWithYear(at) {
  const world = await startWorld({ at, Tasks: PatientTasks });
  const guildId = world.server.id;
  await world
    .db()
    .transaction()
    .execute(async (tx) => {
      for (const [key, guessesOn] of Object.entries(GUESSES)) {
        const { id } = world.people[key];
        const name = key[0].toUpperCase() + key.slice(1);
        await rememberMember(tx, guildId, { id, name, username: key });
        for (let index = 0; index < DAYS; index++) {
          const claim = { guildId, userId: id, messageId: `${id}${index}`, day: FIRST + index };
          await storeClaim(tx, { ...claim, guesses: guessesOn(index) });
        }
      }
    });
  return world;
}

const altsOf = ({ attachments }) => attachments.map(({ alt }) => alt.replace(/\s/g, ' '));
const reviews = ({ discord, channel }) =>
  discord.messages(channel).filter(({ content }) => content.includes('That was 2027'));

async function reach(world, moment, nextDue) {
  world.clock.set(moment);
  const schedule = world.db().selectFrom('recaps').select('dueAt');
  await expect.poll(() => schedule.execute()).toEqual([{ dueAt: Date.parse(nextDue) }]);
  const pending = world
    .db()
    .selectFrom('standingMessages')
    .select('id')
    .where((eb) =>
      eb('redrawAt', 'is not', null).or('changesAt', '<', Date.parse(moment) + 60_000),
    );
  await expect.poll(() => pending.execute()).toEqual([]);
}

test("draws the group's year, gives each their own, and leaves out who is gone", async () => {
  const world = await worldWithYear('2028-01-05T12:00:00Z');
  const { ann, bob, mod, boss, discord } = world;
  ann.say(paste(2391, 3));
  await settled(world);

  const year = await publicMessage(ann.command('wordle year'));
  expect(altsOf(year)).toEqual([
    'Friends 2027, Wordle. 228 Results. 3 Players. 3.39 Average. 76 days played.',
    expect.stringMatching(
      /Longest streak: Mod, 17 Oct ?– ?31 Dec, 76 days. Hardest day: Wordle 2,346 \(21 Nov\), 1 of 3 solved it, Average 6.67, usually 3.39/,
    ),
    expect.stringContaining(
      'Closest rivalry: Ann 38, Bob 37, 1 draw. Best comeback: Mod, From #3 in Nov, #1 on points',
    ),
    expect.stringMatching(/^Champions of 2027, Wordle · Friends. 1. Mod: 301 points. 2. Ann/),
  ]);

  const { message: own } = await bob.click(year, 'My year');
  expect(own.onlyFor).toBeDefined();
  expect(textOf(own)).toMatch(
    /Longest streak: 22 Nov.* 40 days.*Bob 37, Ann 38.*#3 of 3. 76 Played/s,
  );
  const shared = await publicMessage(bob.click(own, 'Share'));
  expect(altsOf(shared)).toEqual(altsOf(own));
  expect(await privateText(bob.click(own, 'Share'))).toContain('already');
  expect(await privateText(boss.click(shared, 'My year'))).toContain('no results of yours');

  // One result makes a calendar, and nothing else.
  expect(altsOf(await publicMessage(boss.command('wordle year', { year: 2028 })))).toEqual([
    expect.stringMatching(/^Friends 2028, Wordle, so far. .* 1 day played.$/),
  ]);
  expect(await privateText(boss.command('wordle year', { year: 2020 }))).toContain('from 2020');
  expect(await privateText(boss.command('wordle year', { game: 'queens' }))).toContain('no Queens');

  await optOut(bob);
  expect(textOf(await publicMessage(mod.command('wordle year')))).not.toContain('Closest rivalry');

  discord.removeMember(world.server, mod.user);
  world.clock.advance(120_000);
  const without = textOf(await publicMessage(ann.command('wordle year')));
  expect(without).toMatch(/152 Results. 2 Players.*Longest streak: Ann, Bob.*1. Ann/s);
  expect(without).not.toContain('Mod');
});

test("in a DM it is the player's own year, in any of their games", async () => {
  const world = await worldWithYear('2027-12-31T12:00:00Z');
  world.ann.say('Queens #1340 | 0:47');
  await settled(world);
  const alone = world.discord.as(world.ann.user, world.discord.dm(world.ann.user));
  const { message } = await alone.command('wordle year');
  expect(textOf(message)).toMatch(/Ann 2027, Wordle, so far. 76 Played/);
  expect(textOf(message)).not.toContain('Bob');
  const { message: own } = await alone.click(message, 'My year');
  expect(textOf((await alone.select(own, 'queens')).message)).toMatch(/1 Played. 0:47 Average/);
});

test('the first recap of January brings it once, and it follows voids and deletions', async () => {
  const world = await worldWithYear('2027-12-31T08:00:00Z');
  const { ann, bob, boss, discord, channel } = world;
  await boss.command('setup', { 'recap-channel': channel, 'recap-hour': 9 });
  await reach(world, '2027-12-31T09:00:00Z', '2028-01-01T09:00:00Z');
  expect(reviews(world)).toEqual([]);

  await reach(world, '2028-01-01T09:00:00Z', '2028-01-02T09:00:00Z');
  const [recap, review] = discord.messages(channel).slice(-2);
  expect(recap.attachments[0].name).toBe('recap-2027-12-31.png');
  expect(reviews(world)).toEqual([review]);
  expect(labelsOf(review)).toEqual(['My year']);
  const { message: own } = await bob.click(review, 'My year');
  const shared = await publicMessage(bob.click(own, 'Share'));

  await world.restart();
  await reach(world, '2028-01-02T09:00:00Z', '2028-01-03T09:00:00Z');
  await boss.command('results void', { player: ann.user, game: 'wordle', day: '2027-11-21' });
  await expect.poll(() => textOf(reviews(world)[0])).toContain('227 Results');

  await deleteData(bob);
  await expect.poll(() => textOf(reviews(world)[0])).toContain('151 Results. 2 Players');
  expect(textOf(reviews(world)[0])).not.toContain('Bob');
  await expect.poll(() => discord.messages(channel).map(({ id }) => id)).not.toContain(shared.id);
  expect(reviews(world).map(({ id }) => id)).toEqual([review.id]);
});
