import type { WordLanguage } from '../../../core/languages/index.ts';
import { isOver } from '../../../core/wordle/rules.ts';
import { findGame, type Game, type NewGame, saveGame, touchGame } from '../../../store/games.ts';
import { findRound, outdateBoard } from '../../../store/rounds.ts';
import type { Db } from '../../../store/tables.ts';
import type { Context } from '../../kit/context.ts';

/** As much of a `Context` as a private game needs. A word typed in a DM has no more than this. */
export interface PlayerContext extends Omit<Context, 'interaction'> {
  /** Or the chat message that is being answered. */
  readonly interaction: { readonly id: string };
}

/** A game as it now stands, with the reason if a change to it was refused. */
export interface Changed {
  readonly game: Game;
  readonly refusal?: string;
}

/** The interaction's id is the game's, so an interaction delivered twice starts one game. */
export function newGame(
  { interaction, player, now }: PlayerContext,
  language: WordLanguage,
  answer: string,
): NewGame {
  return {
    id: interaction.id,
    userId: player.userId,
    language,
    day: null,
    timeZone: null,
    pastDay: null,
    roundId: null,
    answer,
    hard: player.hard === 1,
    touchedAt: now(),
  };
}

/**
 * Saves a change by compare-and-swap, deciding it anew whenever the game has changed meanwhile.
 * That is why two devices, or two shards, give no extra turn.
 */
export async function changeGame(
  context: PlayerContext,
  loaded: Game,
  decide: (game: Game) => Changed,
): Promise<Changed> {
  const { db, boards, now, results, t } = context;
  const decided = decide(loaded);
  if (decided.refusal) {
    // A refused guess still shows which game the player is at.
    if (!isOver(loaded)) await touchGame(db, loaded.id, now());
    return decided;
  }

  const game = { ...decided.game, touchedAt: now() };
  const outcome = await db.transaction().execute(async (tx) => {
    if (game.roundId && !(await tellChallenge(tx, game.roundId, game))) return 'closed';
    if (!(await saveGame(tx, game))) return 'changed';
    await results.recordPlayed(context, game, tx);
    return 'saved';
  });
  if (outcome === 'closed') return { game: loaded, refusal: t.challenge.closed };
  if (outcome === 'changed') {
    const current = await findGame(db, game.userId, game.id);
    return current
      ? changeGame(context, current, decide)
      : { game: loaded, refusal: t.general.gameGone };
  }
  const round = game.roundId && (await findRound(db, game.roundId));
  if (round) boards.refresh(round);
  return { game };
}

/** Says whether the challenge is still open. Its table changes only as an attempt begins or ends. */
async function tellChallenge(db: Db, roundId: string, game: Game): Promise<boolean> {
  if (game.guesses.length === 1 || isOver(game)) return outdateBoard(db, roundId, game.touchedAt);
  return (await findRound(db, roundId))?.ending === null;
}
