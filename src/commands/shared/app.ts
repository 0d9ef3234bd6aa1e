import { Faces } from '../../services/faces/index.ts';
import { LiveMessages } from '../../services/live/index.ts';
import { Results } from '../../services/results/index.ts';
import { Boards } from '../../services/rounds/boards.ts';
import type { RoundMode } from '../../services/rounds/mode.ts';
import { PlayTime } from '../../services/rounds/play-time.ts';
import type { Services } from '../../services/services.ts';
import { SteadyClock } from '../../services/steady-clock.ts';
import { BackgroundWorker } from '../../services/worker/index.ts';
import { serverWordSource } from '../../store/word-lists.ts';
import { Lexicon } from '../../words/lexicon.ts';

/** Everything that features depend on. */
export interface App extends Services {
  readonly boards: Boards<App>;
  readonly live: LiveMessages;
  readonly playTime: PlayTime;
  readonly faces: Faces;
  readonly lexicon: Lexicon;
  readonly results: Results;
  readonly steadyClock: SteadyClock;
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
    steadyClock: new SteadyClock(services),
    worker: new BackgroundWorker(),
  };
  return app;
}
