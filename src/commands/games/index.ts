import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import type { Context } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { command, onButton } from '../kit/handlers.ts';
import { inServer } from '../kit/preconditions.ts';
import { OPEN_GAMES, TURN_TO } from './ids.ts';
import { gamesList } from './list.ts';
import { MANAGING } from './manage.ts';
import { startUpkeep } from './upkeep.ts';

const requires = [inServer];

/** The list of what a server plays, and its managers' changes to it. */
export const games: Feature = {
  handlers: [
    command({ name: 'games', description: (t) => t.games.command, requires, run: openList }),
    onButton(OPEN_GAMES, { requires, run: openList }),
    onButton(TURN_TO, {
      requires,
      run: async (context, { page }) => inPlace(await gamesList(context, page)),
    }),
    ...MANAGING,
  ],
  tick: startUpkeep,
};

async function openList(context: Context): Promise<Answer> {
  return privately(await gamesList(context));
}
