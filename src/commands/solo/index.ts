import type { Feature } from '../kit/feature.ts';
import { boardHandlers } from './board-buttons.ts';
import { guessHandlers } from './guess-command.ts';
import { finisherHandlers } from './other-finishers.ts';
import { practiceHandlers } from './practice.ts';
import { shareButton } from './share.ts';
import { startHandlers } from './start.ts';
import { takeTypedGuess } from './typed-guess.ts';

/** The games that one person plays in private: a day's word, practice, and attempts at a round. */
export const solo: Feature = {
  handlers: [
    ...startHandlers,
    ...practiceHandlers,
    ...guessHandlers,
    ...boardHandlers,
    shareButton,
    ...finisherHandlers,
  ],
  chat: { posted: takeTypedGuess },
};
