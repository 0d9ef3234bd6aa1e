import { DAY, HOUR } from '../../core/calendar.ts';
import type { Attempt, Work } from '../../runtime/runner.ts';
import type { App } from '../../services/app.ts';
import type { Gap } from '../../services/results/backlog.ts';
import { PAGE_PAUSE_MS } from '../../services/results/history.ts';
import { MessageReader } from '../../services/results/reader.ts';
import { pruneLedger } from '../../store/ledger/messages.ts';
import {
  closeHistory,
  findOwedReading,
  finishReading,
  pruneReadLimits,
} from '../../store/ledger/readings.ts';
import { loadServer } from '../../store/servers.ts';
import type { Feature } from '../kit/feature.ts';
import { MAX_AGE_MS, planCatchUp } from './plan.ts';

const MAX_PAGES = 30;
/** A slow server goes on beside the others, whose recaps must not wait for it. */
const CATCH_UP: Work = { name: 'catch-up', atOnce: 2, slowAfterMs: 4000, canWait: true };
/** After these a server counts as caught up, so that its recap is not held back for good. */
const RETRIES = 6;

/** Rereads recent history after a start, a set-up, a lost gateway session or a failed withdrawal. */
export const catchUp: Feature = {
  prepare({ client, db, results, now, tasks }) {
    results.backlog.watch(client);
    // Until then a catch-up could read closed history as new, or a withdrawn score be pasted anew.
    tasks.repeat('ledger pruning', HOUR, async () => {
      const before = now() - MAX_AGE_MS - DAY;
      await pruneLedger(db, before);
      await pruneReadLimits(db, before);
    });
  },
  async tick(app) {
    for (const gap of app.results.backlog.pending()) {
      app.runner.due(CATCH_UP, gap, (attempt) => catchUpWith(app, gap, attempt));
    }
  },
};

async function catchUpWith(app: App, gap: Gap, { failures }: Attempt): Promise<void> {
  const { application, db, now, results, tasks } = app;
  const server = await loadServer(db, gap.guildId);
  const owed = await findOwedReading(db, gap.guildId);
  if (!server.tracking) await closeHistory(db, gap.guildId, now());
  // Without the intent, every message in a history looks as if it had been emptied.
  else if (application.readsChat && failures <= RETRIES) {
    const { channelIds, since } = await planCatchUp(app, server, gap.endedAt, owed?.since);
    const reader = new MessageReader(app, server);
    for (const channelId of channelIds) await readChannel(app, reader, channelId, since);
  }
  if (tasks.stopping) return;
  if (owed) await finishReading(db, gap.guildId);
  results.backlog.close(gap);
}

async function readChannel(
  { results, tasks }: App,
  reader: MessageReader,
  channelId: string,
  since: number,
): Promise<void> {
  let beforeId: string | null = null;
  for (let pages = 0; pages < MAX_PAGES && !tasks.stopping; pages++) {
    const page = await results.readPage({ reader, channelId, beforeId, since, rereads: 'changed' });
    await tasks.pause(PAGE_PAUSE_MS);
    if (!page || page.isLast) return;
    beforeId = page.oldestId;
  }
}
