import { WORD_LANGUAGE } from '../../core/languages/index.ts';
import {
  type AcceptedWords,
  canSetHard,
  checkGuess,
  isOver,
  type WordleRefusal,
} from '../../core/wordle/rules.ts';
import { findGame, type Game, saveGame, touchGame } from '../../store/games.ts';
import type { Db } from '../../store/tables.ts';
import type { Actor } from '../players/actor.ts';
import { groupOf } from './group.ts';
import type { Needs } from './needs.ts';
import { asOf, takesAnyLetters } from './view.ts';

export type Refusal =
  | (WordleRefusal & { readonly typed?: string })
  | { readonly code: 'hard-too-late' | 'round-closed' | 'game-gone' };

/** A game as it now stands, with the reason if a change to it was refused. */
export interface Changed {
  readonly game: Game;
  readonly refusal?: Refusal;
}

/** Rolls back a move that came too late for its round. */
class RoundClosed extends Error {}

export async function guess(
  needs: Needs,
  actor: Actor,
  loaded: Game,
  typed: string,
): Promise<Changed> {
  const words = await acceptedWords(needs, loaded);
  return change(needs, actor, loaded, (game) => {
    const checked = checkGuess(game, typed, words);
    return checked.ok
      ? { game: { ...game, guesses: [...game.guesses, checked.guess] } }
      : { game, refusal: { ...checked.refusal, typed } };
  });
}

export async function setHard(
  needs: Needs,
  actor: Actor,
  loaded: Game,
  hard = loaded.hard,
): Promise<Changed> {
  if (hard === loaded.hard) return { game: loaded };
  return change(needs, actor, loaded, (game) =>
    canSetHard(game, hard)
      ? { game: { ...game, hard } }
      : { game, refusal: { code: isOver(game) ? 'game-over' : 'hard-too-late' } },
  );
}

export function giveUp(needs: Needs, actor: Actor, loaded: Game): Promise<Changed> {
  return change(needs, actor, loaded, (game) =>
    isOver(game) ? { game, refusal: { code: 'game-over' } } : { game: { ...game, gaveUp: true } },
  );
}

/** Counts a finished daily game for its player and their group. Other games count nowhere. */
export async function count(needs: Needs, actor: Actor, game: Game, tx?: Db): Promise<void> {
  if (game.day === null || !isOver(game)) return;
  const group = await groupOf(tx ?? needs.db, actor, game);
  await needs.results.recordPlayed(Object.assign({}, actor, group), game, tx);
}

/**
 * Saves a change by compare-and-swap, deciding it anew whenever the game has changed meanwhile.
 * That is why two devices, or two shards, give no extra turn.
 */
async function change(
  needs: Needs,
  actor: Actor,
  loaded: Game,
  decide: (game: Game) => Changed,
): Promise<Changed> {
  const { attempts, db, now } = needs;
  const decided = decide(asOf(loaded, now()));
  if (decided.refusal) {
    // A refused guess still shows which game the player is at.
    if (!isOver(loaded)) await touchGame(db, loaded.id, now());
    return decided;
  }
  const game = { ...decided.game, touchedAt: now() };
  const outcome = await db
    .transaction()
    .execute(async (tx) => {
      if (!(await saveGame(tx, game))) return 'changed';
      if (!(await attempts.moved(tx, game))) throw new RoundClosed();
      await count(needs, actor, game, tx);
      return 'saved';
    })
    .catch((error: unknown) => {
      if (error instanceof RoundClosed) return 'closed';
      throw error;
    });

  if (outcome === 'closed') return { game: loaded, refusal: { code: 'round-closed' } };
  if (outcome === 'changed') {
    const current = await findGame(db, game.userId, game.id);
    return current
      ? change(needs, actor, current, decide)
      : { game: loaded, refusal: { code: 'game-gone' } };
  }
  await attempts.saved(game);
  return { game };
}

async function acceptedWords({ attempts, lexicon }: Needs, game: Game): Promise<AcceptedWords> {
  const terms = game.roundId === null ? undefined : await attempts.terms(game.roundId);
  if (takesAnyLetters(game, terms))
    return { fold: WORD_LANGUAGE[game.language].fold, has: () => true };
  return lexicon.dictionary(game.language, game.answer.length);
}
