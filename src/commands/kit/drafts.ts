import { LRUCache } from 'lru-cache';
import { HOUR } from '../../core/calendar.ts';
import type { Context } from './context.ts';

interface DraftStore<Draft> {
  keep(context: Context, draft: Draft): void;
  /** Finds only what this person left in this server. */
  find(context: Context, id: string): Draft | undefined;
  drop(context: Context, id: string): void;
}

/** The most drafts, or the most bytes of them. */
type Room<Draft> = { max: number } | { maxSize: number; sizeCalculation(draft: Draft): number };

/**
 * Holds what someone has yet to confirm, for an hour after its last use. It is in memory only, as a
 * draft can hold chat or a secret word.
 */
export function draftStore<Draft extends { readonly id: string }>(
  room: Room<Draft>,
): DraftStore<Draft> {
  const drafts = new LRUCache<string, Draft>({ ...room, ttl: HOUR, updateAgeOnGet: true });
  const keyOf = ({ person, server }: Context, id: string): string =>
    `${server.guildId} ${person.id} ${id}`;
  return {
    keep: (context, draft) => drafts.set(keyOf(context, draft.id), draft),
    find: (context, id) => drafts.get(keyOf(context, id)),
    drop: (context, id) => drafts.delete(keyOf(context, id)),
  };
}
