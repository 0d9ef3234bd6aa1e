import { type Answer, privately } from '../../discord/answer.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import type { Traits } from '../../discord/routes.ts';
import { findGame, type Game } from '../../store/games.ts';
import type { Context } from '../kit/context.ts';
import type { Handler } from '../kit/feature.ts';
import { onButton, type Reply } from '../kit/handlers.ts';

/** A button that points at a game, which only the game's own player can use. */
export function onGameButton<Target extends { id: string }>(
  id: CustomId<Target>,
  run: (context: Context, game: Game, target: Target) => Reply,
  traits: Traits<Context> = {},
): Handler {
  return onButton(id, {
    ...traits,
    run: (context, target) => withOwnGame(context, target.id, (game) => run(context, game, target)),
  });
}

export async function withOwnGame(
  { db, person, t }: Context,
  id: string,
  run: (game: Game) => Reply,
): Promise<Answer> {
  const game = await findGame(db, person.id, id);
  return game ? run(game) : privately(t.general.gameGone);
}
