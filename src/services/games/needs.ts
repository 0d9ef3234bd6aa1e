import type { Game } from '../../store/games.ts';
import type { Db } from '../../store/tables.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import type { Results } from '../results/index.ts';
import type { AttemptTerms } from '../rounds/attempts.ts';
import type { Services } from '../services.ts';

/** How a private game and the round that it is an attempt at hear of each other. */
interface AttemptHook {
  terms(roundId: string): Promise<AttemptTerms | undefined>;
  /** Runs in the transaction that saves a move. False, for a closed round, refuses the move. */
  moved(tx: Db, game: Game): Promise<boolean>;
  saved(game: Game): Promise<void>;
}

/** All that private games are built on. None of it is Discord's. */
export interface Needs extends Pick<Services, 'db' | 'now' | 'random'> {
  readonly lexicon: Lexicon;
  readonly results: Pick<Results, 'recordPlayed'>;
  readonly attempts: AttemptHook;
}
