import { Events } from 'discord.js';
import { DAY, dayAt, HOUR } from '../../core/calendar.ts';
import { KEPT_DAYS } from '../../core/retention.ts';
import { watchServers } from '../../discord/server-list.ts';
import { inTurns } from '../../runtime/in-turns.ts';
import type { App } from '../../services/app.ts';
import { pruneGames } from '../../store/games.ts';
import { pruneRounds } from '../../store/rounds.ts';
import { changeServer, deleteServer, knownServers } from '../../store/servers.ts';
import { pruneSpentWords } from '../../store/spent-words.ts';
import { pruneDayMessages } from '../../store/standing-messages.ts';
import { emptyLog } from '../../store/sweeping.ts';
import { addFirstReviews } from '../../store/title-reviews.ts';
import { type Feature, TICK_PAUSE_MS } from '../kit/feature.ts';

/** Keeps the list of servers, and deletes what is no longer needed. */
export const housekeeping: Feature = {
  prepare(app) {
    const { db, client, now, tasks } = app;
    const currentServers = watchServers(client, (guildId, isMember) =>
      tasks.start('server list', async () => {
        await changeServer(db, guildId, { removedAt: isMember ? null : now() });
        if (isMember) await addFirstReviews(db);
      }),
    );
    let dueAt = 0;
    // Only a bot that is fully logged in knows which servers it is not in.
    client.once(Events.ClientReady, () =>
      tasks.repeat('housekeeping', TICK_PAUSE_MS, async () => {
        const startedAt = app.monotonic();
        if (startedAt < dueAt) return;
        await tidyServers(app, currentServers);
        const oldestKept = now() - KEPT_DAYS.casualGame * DAY;
        await pruneRounds(db, oldestKept);
        await pruneGames(db, oldestKept);
        await pruneSpentWords(db, now());
        await pruneDayMessages(db, dayAt(now(), 'UTC') - KEPT_DAYS.dayMessage);
        await emptyLog(db);
        dueAt = startedAt + HOUR;
      }),
    );
  },
};

/** Also catches up with the joins and removals that happened while the bot was away. */
async function tidyServers(
  { catalogues, db, log, now, runner }: App,
  currentServers: () => ReadonlySet<string>,
): Promise<void> {
  const known = (await knownServers(db)).filter(({ guildId }) => runner.serves(guildId));
  const current = currentServers();
  const active = new Set(
    known.filter(({ removedAt }) => removedAt === null).map(({ guildId }) => guildId),
  );
  for await (const guildId of inTurns([...current].filter((id) => !active.has(id)))) {
    await changeServer(db, guildId, { removedAt: null });
  }
  await addFirstReviews(db);
  const left = known.filter(({ guildId }) => !current.has(guildId));
  for await (const { guildId, removedAt } of inTurns(left)) {
    if (removedAt === null) {
      await changeServer(db, guildId, { removedAt: now() });
    } else if (now() - removedAt >= KEPT_DAYS.removedServer * DAY) {
      await deleteServer(db, guildId);
      await catalogues.reload(guildId);
      log.info({ server: guildId }, 'Deleted the data of a server that removed the bot');
    }
  }
}
