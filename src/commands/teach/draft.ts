import { LRUCache } from 'lru-cache';
import { HOUR } from '../../core/calendar.ts';
import type { Candidate, Proposal } from '../../core/teaching/index.ts';
import type { Context } from '../kit/context.ts';
import type { Said } from '../kit/untracked-games.ts';

/** A game as a manager's preview shows it. */
export interface Draft {
  readonly id: string;
  readonly managerId: string;
  readonly paste: Said;
  /** A few of the pastes like it. */
  readonly others: readonly Said[];
  readonly proposal: Proposal;
  readonly candidate: Candidate;
  readonly lowerWins: boolean;
}

/** A draft quotes chat, so none is stored. */
const drafts = new LRUCache<string, Draft>({ max: 200, ttl: HOUR });

export function keepDraft(draft: Draft): void {
  drafts.set(draft.id, draft);
}

export function findDraft({ person }: Context, id: string): Draft | undefined {
  const draft = drafts.get(id);
  return draft?.managerId === person.id ? draft : undefined;
}

export function dropDraft({ id }: Draft): void {
  drafts.delete(id);
}
