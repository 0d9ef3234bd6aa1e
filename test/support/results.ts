import { expect } from 'vitest';
import { dayAt } from '../../src/core/calendar.ts';
import { ACTIVITY_AUTHOR_ID, BUILT_IN, puzzleNumber } from '../../src/core/dailies/index.ts';
import { publicMessage, textOf } from './messages.ts';

export function paste(number, guesses, game = 'Wordle') {
  const misses = Array.from({ length: guesses === 'X' ? 6 : guesses - 1 }, () => '⬛🟨⬛⬛🟩');
  return [
    `${game} ${number} ${guesses}/6`,
    '',
    ...misses,
    ...(guesses === 'X' ? [] : ['🟩🟩🟩🟩🟩']),
  ].join('\n');
}

export async function storedResults(world) {
  const rows = await world
    .db()
    .selectFrom('results')
    .innerJoin('members', (join) =>
      join
        .onRef('members.userId', '=', 'results.userId')
        .onRef('members.guildId', '=', 'results.guildId'),
    )
    .select(['name', 'game', 'day', 'won', 'score'])
    .where('results.guildId', '=', world.server.id)
    .execute();
  return rows
    .map(
      ({ name, game, day, won, score }) =>
        `${name} ${game} ${puzzleNumber({ game: BUILT_IN.get(game), day }) ?? day} ${won ? score : 'X'}`,
    )
    .sort();
}

/** Waits until everything said so far has been dealt with, so that a test can assert on silence. */
export async function settled(world, seat = world.mod) {
  const marker = seat.say(
    `Woordle6 ${puzzleNumber({ game: BUILT_IN.get('woordle6'), day: dayAt(world.clock.now(), 'UTC') })} 6/6`,
  );
  await world.discord.waitFor(() => world.discord.latest(marker).reactions.length > 0);
  seat.delete(marker);
  await expect
    .poll(() =>
      world.db().selectFrom('results').select('day').where('messageId', '=', marker.id).execute(),
    )
    .toEqual([]);
}

export const expectResults = (world, results) =>
  expect.poll(() => storedResults(world)).toEqual(results);

/** The seat of the Wordle Activity's own app. */
export const activityIn = ({ discord, channel }) =>
  discord.as(discord.addUser('Wordle', { id: ACTIVITY_AUTHOR_ID, bot: true }), channel);

/** What the Activity posts each day. */
export const activityRecap = (streak, scores) =>
  `**Your group is on a ${streak} day streak!** 🔥 Here are yesterday's results:\n${scores}`;

/** The text of `/wordle leaderboard`. */
export const table = async (seat, options) =>
  textOf(await publicMessage(seat.command('wordle leaderboard', options)));
