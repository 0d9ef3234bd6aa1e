import type { RoundKind } from '../../store/rounds.ts';

export interface ChallengeState {
  /** The word as its setter typed it. */
  readonly written?: string;
  readonly hint?: string | undefined;
}

export const CHALLENGE: RoundKind<ChallengeState> = 'challenge';
