import { expect } from 'vitest';
import { ACTIVITY_AUTHOR_ID } from '../../src/core/dailies/index.ts';
import { storedResults } from './games.ts';
import { publicMessage, textOf } from './messages.ts';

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
