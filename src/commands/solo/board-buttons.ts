import { type Answer, inPlace } from '../../discord/answer.ts';
import { button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Board } from '../../services/games/board.ts';
import type { Context } from '../kit/context.ts';
import type { Handler } from '../kit/feature.ts';
import { form } from '../kit/form.ts';
import { onButton } from '../kit/handlers.ts';
import { boardView } from '../views/private-board.ts';
import { guessLayout } from '../views/wordle-parts.ts';
import { GIVE_UP, GUESS, HARD_OFF, HARD_ON, RESUME } from './ids.ts';
import { onGameButton, showMove } from './own-game.ts';

const CONFIRM_GIVE_UP = customId('solo:concede', { id: part.text });

const guessForm = form({
  id: customId(GUESS.action, { id: part.text, length: part.integer }),
  layout: ({ t }, { length }) => guessLayout(t, length),
  run: (context, { guess }, { id }) => showMove(context, context.games.guess(context, id, guess)),
});

export const boardHandlers: Handler[] = [
  guessForm,
  onGameButton(GUESS, (context, board) =>
    isClosed(board)
      ? showMove(context, { board })
      : guessForm.open(context, { id: board.id, length: board.length }),
  ),
  onButton(HARD_ON, {
    run: (context, { id }) => showMove(context, context.games.setHard(context, id, true)),
  }),
  onButton(HARD_OFF, {
    run: (context, { id }) => showMove(context, context.games.setHard(context, id, false)),
  }),
  onButton(RESUME, {
    run: (context, { id }) => showMove(context, context.games.resume(context, id)),
  }),
  onGameButton(GIVE_UP, askToGiveUp),
  onButton(CONFIRM_GIVE_UP, {
    run: (context, { id }) => showMove(context, context.games.giveUp(context, id)),
  }),
];

function askToGiveUp(context: Context, board: Board): Answer | Promise<Answer> {
  if (isClosed(board)) return showMove(context, { board });
  const t = context.t.wordle;
  const { daily, id, round } = board;
  const ofOtherGames = round?.kind === 'race' ? t.confirmGiveUpRace : t.confirmGiveUp;
  const question = {
    lines: [daily ? t.confirmGiveUpDaily : ofOtherGames],
    buttons: [
      button(CONFIRM_GIVE_UP.write({ id }), t.confirmGiveUpButton, 'Danger'),
      button(RESUME.write({ id }), t.keepPlayingButton, 'Primary'),
    ],
  };
  return inPlace(boardView(context, board, question));
}

function isClosed({ ending, round }: Board): boolean {
  return ending !== undefined || round?.isOpen === false;
}
