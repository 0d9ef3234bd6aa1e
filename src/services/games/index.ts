import { ownGame, puzzleDay } from '../../core/dailies/index.ts';
import type { WordLanguage } from '../../core/languages/index.ts';
import { lastPastDay } from '../../core/wordle/daily-clock.ts';
import type { DailyWord } from '../../store/daily-answers.ts';
import { findGame, type Game, touchGame } from '../../store/games.ts';
import type { Round } from '../../store/rounds.ts';
import type { Actor } from '../players/actor.ts';
import { type Board, boardOf } from './board.ts';
import { type Changed, count, giveUp, guess, type Refusal, setHard } from './moves.ts';
import type { Needs } from './needs.ts';
import { open, openDaily, openPastDay, openPractice, type Practice, type Secret } from './open.ts';
import { type ListPractice, openFromList, type UnplayableList } from './own-lists.ts';
import { findTargets, type Targets } from './targets.ts';
import { asOf } from './view.ts';

/** The board as it stands after a move, with the reason if the move was refused. */
export interface Move {
  readonly board: Board;
  readonly refusal?: Refusal | undefined;
}

interface UnplayableDay {
  readonly unplayable: 'before-first-day' | 'not-past-yet';
}

/**
 * The games that one person plays in private: a day's word, practice, and an attempt at a round.
 * A method that takes a game's id gives undefined if the actor has no such game.
 */
export class Games {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Opens or resumes today's word. A finished one then counts where the actor is. */
  async openDaily(actor: Actor, language = actor.gameLanguage, hard?: boolean): Promise<Move> {
    const game = await openDaily(this.#needs, actor, language);
    await count(this.#needs, actor, game);
    return this.#show(actor, await setHard(this.#needs, actor, game, hard));
  }

  async openPastDay(actor: Actor, word: DailyWord, hard?: boolean): Promise<Move | UnplayableDay> {
    if (word.day < firstDay(word.language)) return { unplayable: 'before-first-day' };
    if (word.day > lastPastDay(this.#needs.now())) return { unplayable: 'not-past-yet' };
    const game = await openPastDay(this.#needs, actor, word);
    return this.#show(actor, await setHard(this.#needs, actor, game, hard));
  }

  async openPractice(actor: Actor, practice: Practice): Promise<Move> {
    return this.#show(actor, { game: await openPractice(this.#needs, actor, practice) });
  }

  async openFromList(actor: Actor, practice: ListPractice): Promise<Move | UnplayableList> {
    const game = await openFromList(this.#needs, actor, practice);
    return 'unplayable' in game ? game : this.#show(actor, { game });
  }

  /** Opens or resumes the actor's one attempt at a round. The caller checks that they may. */
  async openAttempt(actor: Actor, roundId: string, secret: Secret): Promise<Move> {
    return this.#show(actor, { game: await open(this.#needs, actor, { ...secret, roundId }) });
  }

  look(actor: Actor, id: string): Promise<Move | undefined> {
    return this.#on(actor, id, async (game) => ({ game }));
  }

  /** Makes it the game that the actor's next guess is for. */
  resume(actor: Actor, id: string): Promise<Move | undefined> {
    return this.#on(actor, id, async (game) => {
      await touchGame(this.#needs.db, id, this.#needs.now());
      return { game };
    });
  }

  guess(actor: Actor, id: string, typed: string): Promise<Move | undefined> {
    return this.#on(actor, id, (game) => guess(this.#needs, actor, game, typed));
  }

  async guessDaily(actor: Actor, language: WordLanguage, typed: string): Promise<Move> {
    const game = await openDaily(this.#needs, actor, language);
    await count(this.#needs, actor, game);
    return this.#show(actor, await guess(this.#needs, actor, game, typed));
  }

  setHard(actor: Actor, id: string, hard: boolean): Promise<Move | undefined> {
    return this.#on(actor, id, (game) => setHard(this.#needs, actor, game, hard));
  }

  giveUp(actor: Actor, id: string): Promise<Move | undefined> {
    return this.#on(actor, id, (game) => giveUp(this.#needs, actor, game));
  }

  /** Has a finished daily game count where the actor is. */
  count(actor: Actor, id: string): Promise<Move | undefined> {
    return this.#on(actor, id, async (game) => {
      await count(this.#needs, actor, game);
      return { game };
    });
  }

  /** Where a guess that names no game can go. Takes the channel's latest round, ended or not. */
  targets(actor: Actor, typed: string, round?: Round): Promise<Targets> {
    return findTargets(this.#needs, actor, typed, round);
  }

  async #on(
    actor: Actor,
    id: string,
    act: (game: Game) => Promise<Changed>,
  ): Promise<Move | undefined> {
    const game = await findGame(this.#needs.db, actor.player.userId, id);
    return game && this.#show(actor, await act(game));
  }

  async #show(actor: Actor, { game, refusal }: Changed): Promise<Move> {
    return { board: await boardOf(this.#needs, actor, asOf(game, this.#needs.now())), refusal };
  }
}

export function firstDay(language: WordLanguage): number {
  return puzzleDay(ownGame(language), 1);
}
