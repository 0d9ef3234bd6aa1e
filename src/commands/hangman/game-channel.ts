import { wordLanguageFor } from '../../core/languages/index.ts';
import type { App } from '../../services/app.ts';
import { openRound } from '../../services/rounds/lifecycle.ts';
import { emptyGameChannels, strandedRounds } from '../../store/hangman.ts';
import { findLiveRound, findRound, type Round } from '../../store/rounds.ts';
import type { Server } from '../../store/servers.ts';
import { serverLanguage } from '../kit/context.ts';
import { play } from '../shared/rounds/play.ts';
import { IDLE_MS } from './sequence.ts';
import { stateOf } from './state.ts';
import { drawWord } from './words.ts';

/** Opens a new game channel's first round, and ends a former one's last. */
export async function tendGameChannels(app: App): Promise<void> {
  const { channels, client, db, queues, runner } = app;
  for (const server of await emptyGameChannels(db)) {
    const channelId = server.hangmanChannelId;
    // The cache holds the channels that still exist, and only those of this process's servers.
    if (!client.channels.cache.has(channelId)) continue;
    if (!channels.mayPost(channelId)) continue;
    runner.due({ name: 'game channel' }, server, () =>
      queues.run(channelId, () => openFirstRound(app, server, channelId)),
    );
  }
  for (const round of await strandedRounds(db)) {
    runner.due({ name: 'stranded round' }, round, () => stopOnceIdle(app, round.id));
  }
}

/** The game channel is never empty, so a round of its own that nobody is playing gives way. */
export function canGiveWay(round: Round, now: number): boolean {
  return stateOf(round).staysOpen === true && isIdle(round, now);
}

export async function makeRoom(app: App, channelId: string): Promise<void> {
  await play(app, await findLiveRound(app.db, 'hangman', channelId), (round) =>
    canGiveWay(round, app.now())
      ? { ending: 'stopped', state: { ...stateOf(round), gaveWay: true } }
      : { refusal: 'in-play' },
  );
}

async function openFirstRound(app: App, server: Server, channelId: string): Promise<void> {
  const place = { guildId: server.guildId, channelId };
  const boardLanguage = serverLanguage(app, server);
  const setup = await drawWord(app, place, wordLanguageFor(boardLanguage), { staysOpen: true });
  if (setup) await openRound(app, { ...setup, ...place, kind: 'hangman', boardLanguage });
}

async function stopOnceIdle(app: App, id: string): Promise<void> {
  await play(app, await findRound(app.db, id), (round) =>
    isIdle(round, app.now()) ? { ending: 'stopped' } : { refusal: 'in-play' },
  );
}

function isIdle({ moves }: Round, now: number): boolean {
  const last = moves.at(-1);
  return !last || now - last.playedAt >= IDLE_MS;
}
