import { findWordList } from '../store/word-lists.ts';
import { Lexicon } from '../words/lexicon.ts';
import { Faces } from './faces/index.ts';
import { Games } from './games/index.ts';
import { LiveMessages } from './live/index.ts';
import { StandingMessages } from './live/standing.ts';
import { Catalogues } from './results/catalogues.ts';
import { Results } from './results/index.ts';
import { afterAttempt, attemptTerms, recordAttempt } from './rounds/attempts.ts';
import { Boards } from './rounds/boards.ts';
import { MissedChat } from './rounds/missed-chat.ts';
import type { RoundMode } from './rounds/mode.ts';
import { PlayTime } from './rounds/play-time.ts';
import type { Services } from './services.ts';
import { type BackgroundWorker, createWorker } from './worker/index.ts';

/** Everything that features depend on. */
export interface App extends Services {
  readonly boards: Boards<App>;
  readonly catalogues: Catalogues;
  readonly live: LiveMessages;
  readonly missedChat: MissedChat;
  readonly playTime: PlayTime;
  readonly faces: Faces;
  readonly games: Games;
  readonly lexicon: Lexicon;
  readonly results: Results;
  readonly standing: StandingMessages;
  readonly worker: BackgroundWorker;
}

export function createApp(services: Services, modes: readonly RoundMode<App>[]): App {
  const live = new LiveMessages(services);
  const lexicon = new Lexicon((list) => findWordList(services.db, list));
  const standing = new StandingMessages(services, live);
  const catalogues = new Catalogues(services);
  const results = new Results(services, standing, catalogues);
  const boards: Boards<App> = new Boards(() => app, modes, live);
  const app: App = {
    ...services,
    boards,
    catalogues,
    live,
    missedChat: new MissedChat(services, boards),
    playTime: new PlayTime(services),
    faces: new Faces(services),
    games: new Games({
      ...services,
      lexicon,
      results,
      attempts: {
        terms: (roundId) => attemptTerms(app, roundId),
        moved: (tx, game) => recordAttempt(app, tx, game),
        saved: (game) => afterAttempt(app, game),
      },
    }),
    lexicon,
    results,
    standing,
    worker: createWorker(services.flood),
  };
  return app;
}
