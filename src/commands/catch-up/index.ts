import { DAY, HOUR } from '../../core/calendar.ts';
import { inTurns } from '../../discord/in-turns.ts';
import type { Gap } from '../../services/results/backlog.ts';
import { PAGE_PAUSE_MS } from '../../services/results/history.ts';
import { MessageReader } from '../../services/results/reader.ts';
import { pruneLedger } from '../../store/ledger/messages.ts';
import { loadServer } from '../../store/servers.ts';
import type { App } from '../shared/app.ts';
import type { Feature } from '../shared/feature.ts';
import { MAX_AGE_MS, planCatchUp } from './plan.ts';

const MAX_PAGES = 30;
const SERVERS_AT_ONCE = 2;
/** A server that takes longer goes on beside the others, whose recaps must not wait for it. */
const SLOW_AFTER_MS = 4000;
/** After these a server counts as caught up, so that its recap is not held back for good. */
const RETRY_PAUSES_MS = [1000, 5000, 30_000, 120_000];

const failures = new WeakMap<Gap, { count: number; retryAt: number }>();

/** Rereads recent history after a start, a lost gateway session or a failed withdrawal. */
export const catchUp: Feature = {
  prepare({ client, db, results, steadyClock, tasks }) {
    results.backlog.watch(client);
    // Until then a forgotten message could be reread as new, or a withdrawn score be pasted anew.
    tasks.repeat('ledger pruning', HOUR, () =>
      pruneLedger(db, steadyClock.now() - MAX_AGE_MS - DAY),
    );
  },
  async tick(app) {
    const pending = app.results.backlog.pending().values();
    const work = async (): Promise<void> => {
      for await (const gap of inTurns(pending)) {
        if (app.tasks.stopping) return;
        const key = `catch-up:${gap.guildId}`;
        if (app.queues.isBusy(key) || (failures.get(gap)?.retryAt ?? 0) > app.monotonic()) continue;
        const job = app.queues.run(key, () => catchUpWith(app, gap));
        app.tasks.start('catch-up', () => job);
        await Promise.race([job, app.tasks.pause(SLOW_AFTER_MS)]);
      }
    };
    await Promise.all(Array.from({ length: SERVERS_AT_ONCE }, work));
  },
};

async function catchUpWith(app: App, gap: Gap): Promise<void> {
  const count = failures.get(gap)?.count ?? 0;
  const pause = (await attempt(app, gap)) ? undefined : RETRY_PAUSES_MS[count];
  if (pause === undefined) app.results.backlog.close(gap);
  else failures.set(gap, { count: count + 1, retryAt: app.monotonic() + pause });
}

/** Says whether the server was read to the end of the plan. */
async function attempt(app: App, { guildId, endedAt }: Gap): Promise<boolean> {
  // Without the intent, every message in a history looks as if it had been emptied.
  if (!app.application.readsChat) return true;
  try {
    const server = await loadServer(app.db, guildId);
    const { channelIds, since } = await planCatchUp(app, server, endedAt);
    const reader = new MessageReader(app, server);
    for (const channelId of channelIds) await readChannel(app, reader, channelId, since);
    return !app.tasks.stopping;
  } catch (err) {
    app.log.warn({ err, server: guildId }, 'Could not catch up');
    return false;
  }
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
