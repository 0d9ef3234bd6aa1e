import { type Answer, privately } from '../../discord/answer.ts';
import { queueRound } from '../../services/rounds/lifecycle.ts';
import { findLiveRound, waitingRounds } from '../../store/rounds.ts';
import type { Context } from '../kit/context.ts';
import { startRound } from '../kit/rounds.ts';
import { canGiveWay, makeRoom } from './game-channel.ts';
import { joinLines, type Lines } from './lines.ts';
import { HANGMAN } from './state.ts';
import type { Setup } from './words.ts';

// A game channel is rarely free, so what someone asks for there waits its turn.

const LONGEST_LINE = 5;

/** Whether a round can start now, can join the line, or neither. */
export type Room =
  | { readonly kind: 'free' }
  | { readonly kind: 'line'; readonly ahead: number }
  | { readonly kind: 'taken'; readonly reason: string };

export function inGameChannel({ channelId, server }: Context): boolean {
  return server.hangmanChannelId === channelId;
}

export async function roomFor(context: Context): Promise<Room> {
  const { channelId, db, now, person, t } = context;
  const running = await findLiveRound(db, HANGMAN, channelId);
  if (!running || canGiveWay(running, now())) return { kind: 'free' };
  if (!inGameChannel(context)) return { kind: 'taken', reason: t.rounds.alreadyRunning };

  const line = await waitingRounds(db, HANGMAN, channelId);
  if (line.some(({ starter }) => starter?.id === person.id)) {
    return { kind: 'taken', reason: t.hangman.alreadyInLine };
  }
  return line.length < LONGEST_LINE
    ? { kind: 'line', ahead: line.length }
    : { kind: 'taken', reason: t.hangman.lineFull(LONGEST_LINE) };
}

/** Brings the board into view for someone who has to wait for it. */
export async function turnAway(context: Context, reason: string): Promise<Answer> {
  await showBoard(context);
  return privately(reason);
}

/** Call it in the channel's queue, with the `room` found there. `notes` follow the confirmation. */
export async function startOrQueue(
  context: Context,
  room: Exclude<Room, { kind: 'taken' }>,
  setup: Setup,
  notes: Lines = [],
): Promise<Answer> {
  const { channelId, interaction, person, publicLanguage, server, t } = context;
  if (room.kind === 'free') {
    await makeRoom(context, channelId);
    return startRound(context, HANGMAN, setup, joinLines([t.rounds.started, ...notes]));
  }
  await queueRound(context, {
    ...setup,
    // It would give way to the next in line before anyone had played it.
    state: { ...setup.state, staysOpen: false },
    id: interaction.id,
    kind: HANGMAN,
    guildId: server.guildId,
    channelId,
    boardLanguage: publicLanguage,
    starter: person,
  });
  await showBoard(context);
  return privately(joinLines([t.hangman.inLine(room.ahead), ...notes]));
}

async function showBoard({ boards, channelId, db }: Context): Promise<void> {
  const running = await findLiveRound(db, HANGMAN, channelId);
  if (running) await boards.bringIntoView(running);
}
