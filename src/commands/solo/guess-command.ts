import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import { changePlayer } from '../../store/players.ts';
import { findLatestRound } from '../../store/rounds.ts';
import type { Context } from '../kit/context.ts';
import type { Handler } from '../kit/feature.ts';
import { command, onButton, unknownControl } from '../kit/handlers.ts';
import { option, required } from '../kit/option-types.ts';
import { roundHere } from '../shared/rounds/play.ts';
import { MAX_TYPED_WORD } from '../views/wordle-parts.ts';
import { guessAt, routeGuess } from './guess.ts';
import { openDaily } from './moves.ts';
import { onGameButton } from './own-game.ts';
import { guessInQuestion, PICK } from './question.ts';
import { findTargets, type Target } from './targets.ts';

const guessCommand = command({
  name: 'wordle guess',
  description: (t) => t.wordle.guessCommand,
  ordered: true,
  options: {
    word: required(option.string((t) => t.wordle.wordOption, { maxLength: MAX_TYPED_WORD })),
  },
  async run(context, { word }) {
    const round = await findLatestRound(context.db, 'together', context.channelId);
    return privately(await routeGuess(context, await findTargets(context, round), word));
  },
});

// A guess touches a private game even if it is refused, which is how that choice is remembered.
const pickOwn = onGameButton(PICK.own, (context, game) => answer(context, { kind: 'own', game }));

const pickToday = onButton(PICK.today, {
  run: async (context, { language }) =>
    answer(context, { kind: 'own', game: await openDaily(context, language) }),
});

const pickShared = onButton(PICK.shared, {
  ordered: true,
  async run(context, { id }) {
    const { db, now, person, t } = context;
    const round = await roundHere(context, id);
    if (!round) return privately(t.general.gameGone);
    await changePlayer(db, person.id, { chosenRoundId: id, chosenAt: now() });
    return answer(context, { kind: 'shared', round });
  },
});

export const guessHandlers: Handler[] = [guessCommand, pickOwn, pickToday, pickShared];

async function answer(context: Context, target: Target): Promise<Answer> {
  const { interaction } = context;
  if (!interaction.isButton()) return unknownControl(context);
  return inPlace(await guessAt(context, target, guessInQuestion(interaction.message)));
}
