import { expect, test } from 'vitest';
import { DAY } from '../../src/core/calendar.ts';
import { paste, settled } from '../support/games.ts';
import { privateText, publicMessage, textOf } from '../support/messages.ts';
import { startWorld } from '../support/world.ts';

const table = async (seat, options) =>
  (await publicMessage(seat.command('wordle leaderboard', options))).embeds[0];

test('points, ties, periods and the default game, for this server only', async () => {
  const world = await startWorld({ at: '2027-03-07T12:00:00Z' });
  const { ann, bob, mod, boss, discord, people, clock } = world;
  mod.say(paste(2087, 1));
  clock.advance(3 * DAY);
  ann.say(paste(2089, 4));
  ann.say(paste(2090, 5));
  bob.say(paste(2089, 'X'));
  bob.say(paste(2090, 2));
  mod.say(paste(2090, 6));
  boss.say(paste(2090, 1, 'Woordle'));
  const away = discord.as(people.boss, discord.addChannel(discord.addServer('Other'), 'general'));
  away.say(paste(2090, 1));
  await settled(world, away);
  await settled(world);

  const week = await table(boss);
  expect(week.title).toBe('Wordle · This week');
  expect(week.description.split('\n')).toEqual([
    '**1.** 🥇 Ann · **5 pts** · 2 played · avg 4.5',
    '**1.** 🥇 Bob · **5 pts** · 2 played · avg 2.0',
    '**3.** 🥉 Mod · **1 pt** · 1 played · avg 6.0',
  ]);
  expect(week.fields[0].value).toContain('No games in this period');
  expect((await table(ann, { period: 'today' })).description).toMatch(/^\*\*1\.\*\* 🥇 Bob/);
  for (const period of ['month', 'all']) {
    expect((await table(ann, { period })).description).toMatch(/^\*\*1\.\*\* 🥇 Mod · \*\*7 pts/);
  }
  expect((await table(ann, { game: 'woordle' })).description).toContain('Boss');

  // Others see only what was shared here. The player sees it all.
  expect(
    await privateText(ann.command('wordle stats', { player: people.boss, game: 'wordle' })),
  ).toContain('no Wordle results');
  expect(textOf(await publicMessage(boss.command('wordle stats', { game: 'wordle' })))).toContain(
    'Played: 1',
  );
});

test("a long list has pages, always with the asker's own place", async () => {
  const world = await startWorld();
  const { ann, bob, discord, channel } = world;
  for (let index = 0; index < 24; index++) {
    discord
      .as(discord.addUser(`*P${index}*`, { username: `p${index}` }), channel)
      .say(paste(2090, 3));
  }
  ann.say(paste(2090, 6));
  bob.say(paste(2090, 1));
  await settled(world);

  const first = await publicMessage(ann.command('wordle leaderboard'));
  expect(textOf(first)).toMatch(/\\\*P0\\\*.*Ann's place: \*\*26\.\*\* \*\*Ann.*Page 1 of 3/s);
  const second = await ann.click(first, 'Next');
  expect([second.kind, second.message.embeds[0].footer.text]).toEqual([
    'update',
    expect.stringContaining('Page 2 of 3'),
  ]);
  expect(await privateText(bob.click(first, 'Next'))).toMatch(
    /Bob's place: \*\*1\.\*\* 🥇 \*\*Bob.*Page 3 of 3/s,
  );
});
