import { compareIds } from '../../core/claims.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { isRefusal } from '../../discord/errors.ts';
import { missingInChannel } from '../../discord/permissions.ts';
import { publicThreadIds } from '../../discord/threads.ts';
import type { App } from '../../services/app.ts';
import { PAGE_PAUSE_MS } from '../../services/results/history.ts';
import { MessageReader } from '../../services/results/reader.ts';
import { deleteImport, type Import, importsIn, saveImport } from '../../store/imports.ts';
import { loadServer } from '../../store/servers.ts';
import { findUntracked } from '../kit/untracked-games.ts';
import { gamesFound, report, withUntracked } from './report.ts';

const PROGRESS_EVERY_MS = 2000;
/** Untracked games are looked for in this many messages at a time. */
const SEARCHED_AT_ONCE = 1000;

/** Reads on from where the import was last saved, until it ends or the bot stops. */
export async function runImport(app: App, guildId: string, id: string): Promise<void> {
  const { db, monotonic, tasks } = app;
  const saved = (await importsIn(db, guildId)).find((job) => job.id === id);
  if (!saved) return;
  const reader = new MessageReader(app, await loadServer(db, guildId));
  const threadIds = (await publicThreadIds(app, saved.channelId)).sort((a, b) => compareIds(b, a));
  let job = saved;
  let shownAt = Number.NEGATIVE_INFINITY;
  const unsearched: ChatMessage[] = [];
  while (job.state === 'reading') {
    if (tasks.stopping) return;
    if (monotonic() - shownAt >= PROGRESS_EVERY_MS) {
      job = await showProgress(app, job);
      shownAt = monotonic();
    }
    const next = await readPage(app, job, reader, threadIds);
    job = next.job;
    unsearched.push(...next.messages);
    if (unsearched.length >= SEARCHED_AT_ONCE || job.state !== 'reading') {
      job = withUntracked(job, await findUntracked(app, reader.server, unsearched.splice(0)));
    }
    await saveImport(db, job);
    await tasks.pause(PAGE_PAUSE_MS);
  }
  await showProgress(app, job);
  await deleteImport(db, job);
}

async function readPage(
  { client, results }: App,
  job: Import,
  reader: MessageReader,
  threadIds: readonly string[],
): Promise<{ job: Import; messages: readonly ChatMessage[] }> {
  const { threadId, beforeId } = job;
  const channelId = threadId ?? job.channelId;
  // A forum has no messages of its own.
  if (client.channels.cache.get(channelId)?.isThreadOnly()) {
    return { job: onToNextThread(job, threadIds), messages: [] };
  }
  const page = await results.readPage({ reader, channelId, beforeId, rereads: 'all' });
  if (!page) {
    const isThreadGone = threadId && missingInChannel(client, job.channelId, 'read').length === 0;
    return {
      job: isThreadGone ? onToNextThread(job, threadIds) : { ...job, state: 'refused' },
      messages: [],
    };
  }

  const games = gamesFound(job);
  for (const game of page.games) games[game] = (games[game] ?? 0) + 1;
  const read = {
    ...job,
    scanned: job.scanned + page.messages.length,
    found: job.found + page.games.length,
    games: JSON.stringify(games),
    skipped: job.skipped + page.skipped,
    beforeId: page.oldestId,
  };
  return { job: page.isLast ? onToNextThread(read, threadIds) : read, messages: page.messages };
}

function onToNextThread(job: Import, newestFirst: readonly string[]): Import {
  const threadId = newestFirst.find((id) => !job.threadId || compareIds(id, job.threadId) < 0);
  return threadId ? { ...job, threadId, beforeId: null } : { ...job, state: 'done' };
}

async function showProgress({ catalogues, db, channels, log }: App, job: Import): Promise<Import> {
  const view = report(job, catalogues.of(job.guildId));
  const { progressChannelId: channelId, progressMessageId: id } = job;
  try {
    if (id !== null && (await channels.edit({ id, channelId }, view))) return job;
    const posted = await channels.send(channelId, `import:${job.id}:${id}`, view);
    const next = { ...job, progressMessageId: posted.id };
    await saveImport(db, next);
    return next;
  } catch (err) {
    if (!isRefusal(err)) throw err;
    log.warn({ err }, 'Could not show the progress of an import');
    return job;
  }
}
