import type { App } from '../../services/app.ts';
import type { RoundMode } from '../../services/rounds/mode.ts';
import type { Feature } from '../kit/feature.ts';
import { hangmanBoard } from './board.ts';
import { chatGuesses } from './chat.ts';
import { tendGameChannels } from './game-channel.ts';
import { guessButton, guessCommand, guessForm } from './guess.ts';
import { hostButton, hostCommand, hostForm } from './host.ts';
import { saveScores } from './scores.ts';
import { endsMatch, idleMsOf, nextRound } from './sequence.ts';
import { nextButton, startCommand } from './start.ts';
import { HANGMAN, type HangmanState } from './state.ts';
import { stopCommand } from './stop.ts';
import { useUpWord } from './words.ts';

const mode: RoundMode<App, HangmanState> = {
  kind: HANGMAN,
  exclusive: true,
  deadline: 'idle',
  waitMs: idleMsOf,
  // A phone has room for the blanks, the picture and two messages with their reactions.
  buriedAfter: 3,
  postsAnew: endsMatch,
  shrinks: true,
  board: hangmanBoard,
  chat: chatGuesses,
  next: nextRound,
  onStart: useUpWord,
  onEnd: saveScores,
};

export const hangman: Feature = {
  handlers: [
    startCommand,
    nextButton,
    guessCommand,
    guessButton,
    guessForm,
    hostCommand,
    hostButton,
    hostForm,
    stopCommand,
  ],
  mode,
  tick: tendGameChannels,
};
