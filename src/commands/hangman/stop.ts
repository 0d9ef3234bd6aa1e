import { privately } from '../../discord/answer.ts';
import { isModerator } from '../../discord/permissions.ts';
import { play } from '../../services/rounds/play.ts';
import { dropWaiting, findLiveRound, waitingRounds } from '../../store/rounds.ts';
import type { Context } from '../kit/context.ts';
import { command } from '../kit/handlers.ts';
import { withBot } from '../kit/preconditions.ts';
import { inGameChannel } from './line.ts';
import { answerLine, joinLines } from './lines.ts';
import { earlierWords } from './scores.ts';
import { HANGMAN, type HangmanRound, type HangmanState } from './state.ts';

export const stopCommand = command({
  name: 'hangman stop',
  description: (t) => t.hangman.stopCommand,
  requires: [withBot],
  ordered: true,
  async run(context) {
    const { boards, channelId, db, person, t } = context;
    const round = await findLiveRound(db, HANGMAN, channelId);
    const line = await waitingRounds(db, HANGMAN, channelId);
    const own = line.find(({ starter }) => starter?.id === person.id);
    if (own && (await dropWaiting(db, own.id))) {
      if (round) await boards.bringIntoView(round);
      return privately(t.hangman.leftLine);
    }
    return privately(round ? await stop(context, round) : t.hangman.noRound);
  },
});

/** Gives the sentence to answer with. A game channel's round is everyone's once others have played. */
async function stop(context: Context, loaded: HangmanRound): Promise<string> {
  const { db, interaction, person, t } = context;
  const earlier = await earlierWords(db, loaded);
  const played = await play<'not-starter' | 'shared', HangmanState>(context, loaded, (round) => {
    const isStarter = round.starter?.id === person.id;
    const isShared =
      inGameChannel(context) &&
      [...earlier, round].some(({ moves }) => moves.some(({ player }) => player?.id !== person.id));
    if (!isModerator(interaction) && (isShared || !isStarter)) {
      return { refusal: isShared ? 'shared' : 'not-starter' };
    }
    return { ending: 'stopped', stopper: person };
  });
  // The board, which tells the word too, may have scrolled out of view.
  if ('round' in played)
    return joinLines([t.rounds.stopped, !played.round.pending && answerLine(t, played.round)]);
  if (played.refusal === 'shared') return t.hangman.onlyModeratorsStop;
  return played.refusal === 'not-starter' ? t.rounds.notYoursToStop : t.rounds.over;
}
