import { isOver } from '../../core/wordle/rules.ts';
import { type Answer, inPlace, privately, publicly } from '../../discord/answer.ts';
import { button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import { resultOf } from '../../services/results/played.ts';
import { claimShare, confirmShare, type Game, touchGame } from '../../store/games.ts';
import type { Context } from '../kit/context.ts';
import type { Handler } from '../kit/feature.ts';
import { form } from '../kit/form.ts';
import type { Changed } from '../shared/private-games/games.ts';
import { boardView, soloBoard } from '../views/private-board.ts';
import { cardView } from '../views/result-card.ts';
import { guessLayout } from '../views/wordle-parts.ts';
import { GIVE_UP, GUESS, HARD_OFF, HARD_ON, RESUME, SHARE } from './ids.ts';
import { giveUp, guessIn, setHard } from './moves.ts';
import { onGameButton, withOwnGame } from './own-game.ts';

const CONFIRM_GIVE_UP = customId('solo:concede', { id: part.text });

const guessForm = form({
  id: customId(GUESS.action, { id: part.text, length: part.optional(part.integer) }),
  layout: ({ t }, { length }) => guessLayout(t, length),
  run: (context, { guess }, { id }) =>
    withOwnGame(context, id, async (game) => show(context, await guessIn(context, game, guess))),
});

export const boardHandlers: Handler[] = [
  guessForm,
  onGameButton(GUESS, (context, game) =>
    isOver(game)
      ? show(context, { game })
      : guessForm.open(context, { id: game.id, length: game.answer.length }),
  ),
  onGameButton(HARD_ON, async (context, game) => show(context, await setHard(context, game, true))),
  onGameButton(HARD_OFF, async (context, game) =>
    show(context, await setHard(context, game, false)),
  ),
  onGameButton(RESUME, resume),
  onGameButton(GIVE_UP, askToGiveUp),
  onGameButton(CONFIRM_GIVE_UP, async (context, game) =>
    show(context, await giveUp(context, game)),
  ),
  onGameButton(SHARE, share, { public: true }),
];

async function resume(context: Context, game: Game): Promise<Answer> {
  await touchGame(context.db, game.id, context.now());
  return show(context, { game });
}

function askToGiveUp(context: Context, game: Game): Answer | Promise<Answer> {
  if (isOver(game)) return show(context, { game });
  const t = context.t.wordle;
  const question = {
    lines: [game.day === null ? t.confirmGiveUp : t.confirmGiveUpDaily],
    buttons: [
      button(CONFIRM_GIVE_UP.write(game), t.confirmGiveUpButton, 'Danger'),
      button(RESUME.write(game), t.keepPlayingButton, 'Primary'),
    ],
  };
  return inPlace(boardView(context, game, question));
}

async function share(context: Context, game: Game): Promise<Answer> {
  const { channelId, colours, db, now, person, results, t, tasks } = context;
  const result = resultOf(game);
  if (!result) return privately(t.wordle.notFinished);
  await results.recordPlayed(context, game);
  if (!(await claimShare(db, game.id, channelId, now()))) return privately(t.wordle.alreadyShared);
  const card = { person, results: [result], colours };
  return publicly(await cardView(context, MESSAGES[context.publicLanguage], card), () =>
    tasks.start('share', () => confirmShare(db, game.id)),
  );
}

async function show(context: Context, { game, refusal }: Changed): Promise<Answer> {
  return inPlace(await soloBoard(context, game, refusal));
}
