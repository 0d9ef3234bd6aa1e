// How a move on a private board reaches the round that it is an attempt at.

import { isOver } from '../../core/wordle/rules.ts';
import type { Game } from '../../store/games.ts';
import { endAttempt } from '../../store/round-attempts.ts';
import { outdateBoard } from '../../store/round-boards.ts';
import { bringDeadlineForward } from '../../store/round-deadlines.ts';
import { findRound, type Round } from '../../store/rounds.ts';
import type { Db } from '../../store/tables.ts';
import { meetDeadline, type RoundServices } from './lifecycle.ts';
import type { AttemptRules } from './mode.ts';

export interface AttemptTerms extends AttemptRules, Pick<Round, 'kind' | 'deadline'> {
  readonly isOpen: boolean;
}

export async function attemptTerms(
  { boards, db }: RoundServices,
  roundId: string,
): Promise<AttemptTerms | undefined> {
  const round = await findRound(db, roundId);
  const rules = round && boards.modeOf(round.kind).attempts?.rules(round);
  if (!round || !rules) return undefined;
  return { ...rules, kind: round.kind, deadline: round.deadline, isOpen: !round.ending };
}

/** For the transaction that has just saved a move. False means that the round is closed to it. */
export async function recordAttempt(
  { boards }: RoundServices,
  tx: Db,
  game: Game,
): Promise<boolean> {
  const { roundId, touchedAt, userId } = game;
  if (roundId === null) return true;
  // This write comes first, as it locks the round against its end and against other players' moves.
  if (!(await outdateBoard(tx, roundId, touchedAt))) return false;
  const round = isOver(game) && (await findRound(tx, roundId));
  if (!round) return true;
  await endAttempt(tx, { roundId, userId }, playedMs(round, touchedAt));
  const isComplete = await boards.modeOf(round.kind).attempts?.isComplete?.(tx, round);
  if (isComplete) await bringDeadlineForward(tx, roundId, touchedAt);
  return true;
}

/** Once the move is committed: shows it, and ends a round that it has completed. */
export async function afterAttempt(
  app: RoundServices,
  { roundId, touchedAt }: Game,
): Promise<void> {
  const round = roundId && (await findRound(app.db, roundId));
  if (!round) return;
  if (round.deadline === touchedAt) await meetDeadline(app, round.id, touchedAt);
  else app.boards.refresh(round);
}

/** How long a round with a fixed deadline has been open, not counting the bot's time away. */
export function playedMs({ deadline, waitMs }: Round, now: number): number {
  if (deadline === null || waitMs === null) return 0;
  return Math.round(Math.min(waitMs, Math.max(0, waitMs - (deadline - now))));
}
