import type { Candidate, Proposal } from '../../core/teaching/index.ts';
import { draftStore } from '../kit/drafts.ts';
import type { Said } from '../kit/untracked-games.ts';

/** A game as a manager's preview shows it. */
export interface Draft {
  readonly id: string;
  readonly paste: Said;
  /** A few of the pastes like it. */
  readonly others: readonly Said[];
  readonly proposal: Proposal;
  readonly candidate: Candidate;
  readonly lowerWins: boolean;
}

export const drafts = draftStore<Draft>({ max: 200 });
