import type { App } from '../../services/app.ts';
import type { RoundMode } from '../../services/rounds/mode.ts';
import { scoreRaceWord } from '../../services/rounds/placings.ts';
import {
  atRaceDeadline,
  haveAllFinished,
  nextWord,
  RACE,
  type RaceState,
  raceWaitMs,
  wordNumber,
} from '../../services/rounds/race.ts';
import { addRacer } from '../../store/round-racers.ts';
import type { Feature } from '../kit/feature.ts';
import { raceBoard } from './board.ts';
import { guessButton, guessForm } from './guess.ts';
import { joinButton, raceCommand, rematchButton, startButton } from './lobby.ts';
import { reviewButton } from './review.ts';

/** How far behind the clock in the picture gets while nobody guesses. */
const CLOCK_STEP_MS = 4000;

const mode: RoundMode<App, RaceState> = {
  kind: RACE,
  exclusive: true,
  deadline: 'fixed',
  waitMs: raceWaitMs,
  // Private boards stand below the public one, so the scores have to come under those.
  postsAnew: (ended) => wordNumber(ended) > 0,
  shrinks: true,
  board: raceBoard,
  async onStart(db, round) {
    if (round.starter && wordNumber(round) === 0) await addRacer(db, round.id, round.starter.id, 1);
  },
  attempts: {
    rules: (round) => ({
      hint: round.state.current?.hint,
      anyLetters: round.state.current?.isOwn === true,
      word: { number: wordNumber(round), of: round.state.settings.words },
    }),
    isComplete: haveAllFinished,
  },
  onDeadline: atRaceDeadline,
  onEnd: scoreRaceWord,
  next: nextWord,
};

export const race: Feature = {
  handlers: [
    raceCommand,
    joinButton,
    startButton,
    guessButton,
    guessForm,
    rematchButton,
    reviewButton,
  ],
  mode,

  async tick({ boards, playTime, runner }) {
    for (const { round } of boards.channels.all()) {
      if (round.kind !== RACE || round.word === '') continue;
      playTime.countSeconds();
      runner.due({ name: 'race clock' }, round, ({ restAfterwards }) => {
        restAfterwards(CLOCK_STEP_MS);
        return boards.redraw(round);
      });
    }
  },
};
