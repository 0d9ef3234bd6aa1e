import { serverWordSource } from '../store/word-lists.ts';
import { Lexicon } from '../words/lexicon.ts';
import { Faces } from './faces/index.ts';
import { LiveMessages } from './live/index.ts';
import { Results } from './results/index.ts';
import { Boards } from './rounds/boards.ts';
import type { RoundMode } from './rounds/mode.ts';
import { PlayTime } from './rounds/play-time.ts';
import type { Services } from './services.ts';
import { type BackgroundWorker, createWorker } from './worker/index.ts';

/** Everything that features depend on. */
export interface App extends Services {
  readonly boards: Boards<App>;
  readonly live: LiveMessages;
  readonly playTime: PlayTime;
  readonly faces: Faces;
  readonly lexicon: Lexicon;
  readonly results: Results;
  readonly worker: BackgroundWorker;
}

export function createApp(services: Services, modes: readonly RoundMode<App>[]): App {
  const live = new LiveMessages(services);
  const app: App = {
    ...services,
    boards: new Boards(() => app, modes, live),
    live,
    playTime: new PlayTime(services),
    faces: new Faces(services),
    lexicon: new Lexicon(serverWordSource(services.db)),
    results: new Results(services),
    worker: createWorker(services.flood),
  };
  return app;
}
