import { Events } from 'discord.js';
import { DAY, HOUR } from '../../core/calendar.ts';
import { watchServers } from '../../discord/server-list.ts';
import { owns } from '../../discord/shards.ts';
import { pruneGames } from '../../store/games.ts';
import { pruneRounds } from '../../store/rounds.ts';
import { changeServer, deleteServer, knownServers } from '../../store/servers.ts';
import type { App } from '../app.ts';
import { type Feature, SWEEP_PAUSE_MS } from '../feature.ts';

export const KEPT_DAYS = { removedServer: 30, casualGame: 90 } as const;

/** Deletes what is no longer needed. */
export const housekeeping: Feature = {
  listen(app) {
    const { db, client, now, tasks } = app;
    const currentServers = watchServers(client, (guildId, isMember) =>
      tasks.start('server list', () =>
        changeServer(db, guildId, { removedAt: isMember ? null : now() }),
      ),
    );
    let dueAt = 0;
    // Only a bot that is fully logged in knows which servers it is not in.
    client.once(Events.ClientReady, () =>
      tasks.repeat('housekeeping', SWEEP_PAUSE_MS, async () => {
        if (now() < dueAt) return;
        await tidyServers(app, currentServers);
        await pruneRounds(db, now() - KEPT_DAYS.casualGame * DAY);
        await pruneGames(db, now() - KEPT_DAYS.casualGame * DAY);
        dueAt = now() + HOUR;
      }),
    );
  },
};

/** Also catches up with the joins and removals that happened while the bot was away. */
async function tidyServers(
  { db, log, now, shards }: App,
  currentServers: () => ReadonlySet<string>,
): Promise<void> {
  const known = (await knownServers(db)).filter(({ guildId }) => owns(shards, guildId));
  const current = currentServers();
  const active = new Set(
    known.filter(({ removedAt }) => removedAt === null).map(({ guildId }) => guildId),
  );
  for (const guildId of current) {
    if (!active.has(guildId)) await changeServer(db, guildId, { removedAt: null });
  }
  for (const { guildId, removedAt } of known.filter((server) => !current.has(server.guildId))) {
    if (removedAt === null) {
      await changeServer(db, guildId, { removedAt: now() });
    } else if (now() - removedAt >= KEPT_DAYS.removedServer * DAY) {
      await deleteServer(db, guildId);
      log.info({ server: guildId }, 'Deleted the data of a server that removed the bot');
    }
  }
}
