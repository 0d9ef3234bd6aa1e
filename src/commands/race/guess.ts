import { privately } from '../../discord/answer.ts';
import { roundHere } from '../../services/rounds/play.ts';
import { RACE, standingIn } from '../../services/rounds/race.ts';
import { findLiveRound } from '../../store/rounds.ts';
import { isOnPrivateMessage } from '../kit/context.ts';
import { form } from '../kit/form.ts';
import { onButton } from '../kit/handlers.ts';
import { guessInRace, openRaceBoard } from '../kit/race-moves.ts';
import { privateBoard } from '../views/private-board.ts';
import { guessLayout } from '../views/wordle-parts.ts';
import { GUESS, GUESS_FORM } from './ids.ts';
import { join } from './lobby.ts';

/** Takes a word's first guess. Its answer is the player's board, whose own button takes the rest. */
export const guessForm = form({
  id: GUESS_FORM,
  layout: ({ t }, { length }) => guessLayout(t, length),
  async run(context, { guess }, { id }) {
    const round = await roundHere(context, id, RACE);
    // A guess that was typed for one word is never played at the next.
    const board = round?.ending === null && (await guessInRace(context, round, guess));
    return privately(board || context.t.race.wordOver);
  },
});

export const guessButton = onButton(GUESS, {
  async run(context, { id }) {
    const { channelId, db, person, t } = context;
    const live = await findLiveRound(db, RACE, channelId);
    if (!live) return privately(t.race.over);
    if ((await standingIn(db, live, person.id)) !== 'playing') return join(context, live);
    if (id === live.id && isOnPrivateMessage(context)) return privately(t.race.othersStillPlay);
    const move = await openRaceBoard(context, live);
    // An empty board tells nothing that the public one does not, so that tap is saved.
    const isEmpty = move.board.rows.length === 0 && !move.board.ending;
    return isEmpty
      ? guessForm.open(context, { id: live.id, length: live.word.length })
      : privately(privateBoard(context, move));
  },
});
