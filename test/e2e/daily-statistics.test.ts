import { expect, test } from 'vitest';
import { storeClaim } from '../store/ledger.ts';
import { TODAY } from '../store/sample.ts';
import { textOf } from '../support/messages.ts';
import { startWorld } from '../support/world.ts';

test("in the server's evening a DM shows the same streak, and one loss is not 100%", async () => {
  const world = await startWorld({ at: '2027-03-11T04:00:00Z' });
  const { ann, boss, discord, people, server } = world;
  await boss.command('setup', { timezone: 'America/Los_Angeles' });
  await world
    .db()
    .transaction()
    .execute(async (tx) => {
      for (let ago = 1; ago <= 201; ago++) {
        const claim = { guildId: server.id, userId: people.ann.id, messageId: `paste-${ago}` };
        await storeClaim(tx, { ...claim, day: TODAY - ago, guesses: ago === 4 ? null : 2 });
      }
    });
  for (const seat of [ann, discord.as(people.ann, discord.dm(people.ann))]) {
    const { message } = await seat.command('wordle stats');
    expect(textOf(message)).toMatch(/Win rate: 99%.*Current streak: 3\./);
  }
});
