import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import type { Traits } from '../../discord/routes.ts';
import type { Board } from '../../services/games/board.ts';
import type { Move } from '../../services/games/index.ts';
import type { Context } from '../kit/context.ts';
import type { Handler } from '../kit/feature.ts';
import { onButton, type Reply } from '../kit/handlers.ts';
import { privateBoard } from '../views/private-board.ts';

/** A button that points at a game, which only the game's own player can use. */
export function onGameButton<Target extends { id: string }>(
  id: CustomId<Target>,
  run: (context: Context, board: Board, target: Target) => Reply,
  traits: Traits<Context> = {},
): Handler {
  return onButton(id, {
    ...traits,
    async run(context, target) {
      const move = await context.games.look(context, target.id);
      return move ? run(context, move.board, target) : privately(context.t.general.gameGone);
    },
  });
}

/** Redraws the private board that the control is on. */
export async function showMove(
  context: Context,
  moving: Move | Promise<Move | undefined>,
): Promise<Answer> {
  const move = await moving;
  return move ? inPlace(privateBoard(context, move)) : privately(context.t.general.gameGone);
}
