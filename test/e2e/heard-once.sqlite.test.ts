import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { roundIn } from '../support/games.ts';
import { isHistoryRead, isPost } from '../support/requests.ts';
import { startWorld } from '../support/world.ts';

test("a guess typed before Discord has answered the board's post is not taken again after a restart", async () => {
  const world = await startWorld();
  const { ann, bob, discord } = world;
  discord.injectFaults((request) =>
    isPost(request) ? { stallMs: 1000, afterEffect: true } : undefined,
  );
  await ann.command('hangman start');
  await discord.waitFor(() => discord.messages(world.channel).find(({ embeds }) => embeds[0]));
  discord.injectFaults();
  const heard = ann.say('Q');
  await (await roundIn(world)).board('**Q**');

  await world.restart();
  const last = bob.say('Z');
  await discord.waitFor(() => discord.latest(last).reactions.length > 0);
  expect(discord.latest(heard).reactions).toHaveLength(1);
});

test('a guess that may yet be read from history gets an apology, and no refusal', async () => {
  const world = await startWorld({ allowErrors: true });
  const { ann, channel, discord } = world;
  await ann.command('wordle together');
  const replyTo = await (await roundIn(world)).board();
  await world.ticksPass();
  await sql`pragma query_only = on`.execute(world.db());
  const { id } = ann.say('zzzzz', { replyTo });
  const reply = await discord.waitFor(() =>
    discord.messages(channel).find(({ replyToId }) => replyToId === id),
  );
  await sql`pragma query_only = off`.execute(world.db());
  expect(reply.content).toBe(MESSAGES.en.general.trouble.failed);
});

test('a guess that was read from history is not taken again when the session resumes', async () => {
  const world = await startWorld();
  const { ann, bob, discord } = world;
  await ann.command('hangman start');
  const round = await roundIn(world);
  await round.board();
  let heard;
  await world.restart(() =>
    discord.injectFaults((request) => {
      if (heard || !isHistoryRead(request)) return;
      discord.gateway.drop();
      heard = ann.say('Q');
    }),
  );
  await expect.poll(round.guesses).toEqual(['Q']);

  const last = bob.say('Z');
  await discord.waitFor(() => discord.latest(last).reactions.length > 0);
  expect(discord.latest(heard).reactions).toHaveLength(1);
});
