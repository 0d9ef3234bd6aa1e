import type { App } from '../../services/app.ts';
import { PAGE_PAUSE_MS } from '../../services/results/history.ts';
import { MessageReader } from '../../services/results/reader.ts';
import { gamesBeingPurged } from '../../store/catalogue.ts';
import {
  advanceGameReading,
  nextGameReading,
  serversWithGameReadings,
} from '../../store/game-readings.ts';
import { loadServer } from '../../store/servers.ts';

/** Of a channel, for one game. An import reads further. */
const MOST_PAGES = 100;

/** Starts on what managers' changes have left to do: results to delete, and history to count. */
export async function startUpkeep(app: App): Promise<void> {
  const { db, runner } = app;
  const purged = (await gamesBeingPurged(db)).map(({ guildId }) => guildId);
  for (const guildId of new Set([...purged, ...(await serversWithGameReadings(db))])) {
    runner.due({ name: 'game upkeep', canWait: true }, { guildId }, () => keepUp(app, guildId));
  }
}

/** Deleting goes first, so that a game that was forgotten and switched on again is counted anew. */
async function keepUp(app: App, guildId: string): Promise<void> {
  const { db, results, tasks } = app;
  while (!tasks.stopping) {
    const purged = (await gamesBeingPurged(db)).find((game) => game.guildId === guildId);
    if (purged) await results.management.purge(purged);
    else if (!(await readNextPage(app, guildId))) return;
    await tasks.pause(PAGE_PAUSE_MS);
  }
}

/** Says whether there was one. */
async function readNextPage(app: App, guildId: string): Promise<boolean> {
  const { application, catalogues, db, results } = app;
  const reading = await nextGameReading(db, guildId);
  if (!reading) return false;
  const { game, channelId, beforeId, since, pages } = reading;
  // The row can be seen a moment before its game is in memory.
  if (pages === 0) await catalogues.reload(guildId);
  const server = await loadServer(db, guildId);
  const reader = new MessageReader(app, server);
  const mayRead = application.readsChat && (await results.isTracked(server, channelId));
  const page =
    mayRead && (await results.readPage({ reader, channelId, beforeId, since, rereads: { game } }));
  const goesOn = page && !page.isLast && pages + 1 < MOST_PAGES;
  await advanceGameReading(db, reading, goesOn ? page.oldestId : null);
  return true;
}
