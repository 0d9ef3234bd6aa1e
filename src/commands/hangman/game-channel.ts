import { IDLE_MS } from '../../core/hangman/turns.ts';
import type { App } from '../../services/app.ts';
import { openRound } from '../../services/rounds/lifecycle.ts';
import { play } from '../../services/rounds/play.ts';
import { emptyGameChannels, roundsInTheWay, stateThatSetChannel } from '../../store/hangman.ts';
import { findLiveRound, findRound } from '../../store/rounds.ts';
import type { Server } from '../../store/servers.ts';
import type { Db } from '../../store/tables.ts';
import { serverLanguage } from '../kit/context.ts';
import { type Choices, choicesOf, HANGMAN, type HangmanRound } from './state.ts';
import { drawOrFallBack, type Setup } from './words.ts';

/** Opens a new game channel's first round, and ends an idle one that should no longer stay open. */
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
  for (const round of await roundsInTheWay(db)) {
    runner.due({ name: 'round in the way' }, round, () => stopOnceIdle(app, round.id));
  }
}

/** What a game channel plays when nobody asks for anything else. */
export async function standingChoices(db: Db, channelId: string): Promise<Choices> {
  return choicesOf((await stateThatSetChannel<Choices>(db, channelId)) ?? {});
}

export async function drawOwnWord(
  app: App,
  server: Server,
  channelId: string,
): Promise<(Setup & Pick<HangmanRound, 'boardLanguage'>) | undefined> {
  const language = serverLanguage(app, server);
  const plan = {
    ...(await standingChoices(app.db, channelId)),
    staysOpen: true,
    setsChannel: true,
  };
  const setup = await drawOrFallBack(app, { guildId: server.guildId, channelId, language }, plan);
  return setup && { ...setup, boardLanguage: language };
}

/** The game channel is never empty, so a round of its own that nobody is playing gives way. */
export function canGiveWay(round: HangmanRound, now: number): boolean {
  return round.state.staysOpen === true && isIdle(round, now);
}

export async function makeRoom(app: App, channelId: string): Promise<void> {
  await play(app, await findLiveRound(app.db, HANGMAN, channelId), (round) =>
    canGiveWay(round, app.now())
      ? { ending: 'stopped', state: { ...round.state, gaveWay: true } }
      : { refusal: 'in-play' },
  );
}

async function openFirstRound(app: App, server: Server, channelId: string): Promise<void> {
  const setup = await drawOwnWord(app, server, channelId);
  if (setup) await openRound(app, { ...setup, guildId: server.guildId, channelId, kind: HANGMAN });
}

async function stopOnceIdle(app: App, id: string): Promise<void> {
  await play(app, await findRound(app.db, id, HANGMAN), (round) =>
    isIdle(round, app.now()) ? { ending: 'stopped' } : { refusal: 'in-play' },
  );
}

function isIdle({ moves }: HangmanRound, now: number): boolean {
  const last = moves.at(-1);
  return !last || now - last.playedAt >= IDLE_MS;
}
