import { privately } from '../../discord/answer.ts';
import { findLiveRound } from '../../store/rounds.ts';
import type { Feature } from '../kit/feature.ts';
import { command } from '../kit/handlers.ts';
import { withBot } from '../kit/preconditions.ts';
import { stop } from '../shared/rounds/stop.ts';
import { hangmanBoard } from './board.ts';
import { chatGuesses } from './chat.ts';
import { tendGameChannels } from './game-channel.ts';
import { guessButton, guessCommand, guessForm } from './guess.ts';
import { hostButton, hostCommand, hostForm } from './host.ts';
import { saveScores } from './scores.ts';
import { endsMatch, idleMsOf, nextRound } from './sequence.ts';
import { nextButton, startCommand } from './start.ts';
import { useUpWord } from './words.ts';

const stopCommand = command({
  name: 'hangman stop',
  description: (t) => t.hangman.stopCommand,
  requires: [withBot],
  ordered: true,
  async run(context) {
    const round = await findLiveRound(context.db, 'hangman', context.channelId);
    return privately(round ? await stop(context, round) : context.t.hangman.noRound);
  },
});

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
  mode: {
    kind: 'hangman',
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
  },
  tick: tendGameChannels,
};
