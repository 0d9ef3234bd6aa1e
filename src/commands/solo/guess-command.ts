import { inPlace, privately } from '../../discord/answer.ts';
import { roundHere } from '../../services/rounds/play.ts';
import { RACE } from '../../services/rounds/race.ts';
import { changePlayer } from '../../store/players.ts';
import { findLatestRound, findLiveRound } from '../../store/rounds.ts';
import type { Handler } from '../kit/feature.ts';
import { command, onButton } from '../kit/handlers.ts';
import { option, required } from '../kit/option-types.ts';
import { guessInRace } from '../kit/race-moves.ts';
import { MAX_TYPED_WORD } from '../views/wordle-parts.ts';
import { guessTogether, routeGuess } from './guess.ts';
import { showMove } from './own-game.ts';
import { guessInQuestion, PICK } from './question.ts';

const guessCommand = command({
  name: 'wordle guess',
  description: (t) => t.wordle.guessCommand,
  ordered: true,
  options: {
    word: required(option.string((t) => t.wordle.wordOption, { maxLength: MAX_TYPED_WORD })),
  },
  async run(context, { word }) {
    const race = await findLiveRound(context.db, RACE, context.channelId);
    const raceBoard = race && (await guessInRace(context, race, word));
    if (raceBoard) return privately(raceBoard);
    const round = await findLatestRound(context.db, 'together', context.channelId);
    const targets = await context.games.targets(context, word, round);
    return privately(await routeGuess(context, context, targets, word));
  },
});

// A guess touches a private game even if it is refused, which is how that choice is remembered.
const pickOwn = onButton(PICK.own, {
  run: (context, { id }) =>
    showMove(context, context.games.guess(context, id, guessInQuestion(context))),
});

const pickToday = onButton(PICK.today, {
  run: (context, { language }) =>
    showMove(context, context.games.guessDaily(context, language, guessInQuestion(context))),
});

const pickShared = onButton(PICK.shared, {
  ordered: true,
  async run(context, { id }) {
    const { db, now, person, t } = context;
    const round = await roundHere(context, id);
    if (!round) return privately(t.general.gameGone);
    await changePlayer(db, person.id, { chosenRoundId: id, chosenAt: now() });
    return inPlace(await guessTogether(context, context, round, guessInQuestion(context)));
  },
});

export const guessHandlers: Handler[] = [guessCommand, pickOwn, pickToday, pickShared];
