import { isOver } from '../../core/wordle/rules.ts';
import { privately } from '../../discord/answer.ts';
import { roundHere } from '../../services/rounds/play.ts';
import { sharedGame } from '../../services/rounds/together.ts';
import { findGame } from '../../store/games.ts';
import { findRound } from '../../store/rounds.ts';
import type { Feature } from '../kit/feature.ts';
import { onButton } from '../kit/handlers.ts';
import { coachCommand, gameForm } from './any-game.ts';
import { ANALYSE } from './ids.ts';
import { ANALYSIS_WEIGHT, report } from './report.ts';

const analyseGame = onButton(ANALYSE.game, {
  weight: ANALYSIS_WEIGHT,
  async run(context, { id }) {
    const game = await findGame(context.db, context.person.id, id);
    if (!game) return privately(context.t.general.gameGone);
    // An attempt that ran out of time is over too.
    const round = game.roundId === null ? undefined : await findRound(context.db, game.roundId);
    return isOver(game) || round?.ending
      ? report(context, game)
      : privately(context.t.wordle.notFinished);
  },
});

const analyseRound = onButton(ANALYSE.round, {
  weight: ANALYSIS_WEIGHT,
  async run(context, { id }) {
    const round = await roundHere(context, id);
    if (round?.kind !== 'together') return privately(context.t.general.gameGone);
    return round.ending
      ? report(context, sharedGame(round))
      : privately(context.t.wordle.notFinished);
  },
});

export const coach: Feature = { handlers: [coachCommand, gameForm, analyseGame, analyseRound] };
