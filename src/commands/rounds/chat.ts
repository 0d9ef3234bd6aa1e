import type { ReplyTarget } from '../../core/typed-answer.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import type { App } from '../../services/app.ts';
import type { LiveBoard } from '../../services/rounds/live-channels.ts';
import { isReplyTo } from '../../services/rounds/live-channels.ts';
import { noteHeard } from '../../store/round-boards.ts';
import { findRound } from '../../store/rounds.ts';
import { orApologise } from '../kit/chat-replies.ts';

/** Lets the channel's rounds take a message as a guess. A reply to a board is for that one only. */
export function offerGuess(app: App, message: ChatMessage): void {
  const { channelId, repliesTo } = message;
  const boards = app.boards.channels.boardsIn(channelId);
  if (boards.length === 0 || app.missedChat.offered.isRepeat(message.id)) return;
  const repliedTo = boards.find((board) => isReplyTo(message, board));
  if (repliedTo) offerTo(app, repliedTo, message, 'board');
  else for (const board of boards) offerTo(app, board, message, repliesTo ? 'other' : 'none');
}

function offerTo(app: App, board: LiveBoard, message: ChatMessage, reply: ReplyTarget): void {
  const { boards, db, queues, tasks } = app;
  const { chat } = boards.modeOf(board.round.kind);
  const verdict = chat?.judge(message.content, board.round, reply);
  if (!chat || verdict === 'no') return;

  const isSure = verdict === 'yes';
  const guess = async (): Promise<void> => {
    const round = await findRound(db, board.round.id);
    if (!round) return;
    // First, or a guess that has had its answer could be read from history and get another.
    await noteHeard(db, round.id, message.id);
    await chat.guess(app, round, message, isSure);
    if (isSure) boards.onGuess(board);
  };
  tasks.start('chat guess', () => {
    const guessing = queues.run(message.channelId, guess);
    // While the database is away, only what is surely a guess is worth an apology.
    return isSure ? orApologise(app, message, guessing) : guessing;
  });
}
