import { DiscordAPIError } from 'discord.js';
import { expect, test } from 'vitest';
import { Channels } from '../../src/discord/channels.ts';

test('someone who has blocked the bot costs one refused reaction, and others get theirs', async () => {
  const asked = [];
  async function put(route) {
    const [, id] = /messages\/(\w+)/.exec(route);
    asked.push(id);
    if (id.startsWith('bob'))
      throw new DiscordAPIError({ message: '' }, 90_001, 403, 'PUT', route, {});
  }
  const channels = new Channels({ channels: { cache: new Map() } }, { put });
  const react = (author, number) =>
    channels.react({ id: author + number, channelId: '1', author: { id: author } }, '✅');
  for (const number of [1, 2]) {
    await expect(react('bob', number)).rejects.toMatchObject({ code: 90_001 });
    await react('ann', number);
  }
  expect(asked).toEqual(['bob1', 'ann1', 'ann2']);
});
