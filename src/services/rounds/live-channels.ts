import { compareIds } from '../../core/claims.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import type { RoundPlace } from '../../store/rounds.ts';

export interface LiveBoard {
  /** As it was when it was last drawn. */
  round: RoundPlace;
  /** A reply may be on its way while the board moves down. */
  formerMessageId: string | null;
  /** The newest messages below the board, as far as it is worth counting them. */
  below: string[];
  /** Whether a player has asked to see it. */
  isWanted: boolean;
  /** Until when chat brings it down, on the monotonic clock. */
  followsUntil: number;
  /** How often someone else has deleted it lately, and when that last was. */
  deletions: { count: number; lastAt: number };
  /** When each person last set out to guess, on the monotonic clock. */
  readonly triedAt: Map<string, number>;
}

export function isReplyTo({ repliesTo }: ChatMessage, board: LiveBoard): boolean {
  return repliesTo === board.round.messageId || repliesTo === board.formerMessageId;
}

const COUNTED_BELOW = 12;

/** Which channels have a live round, so that other chat costs no query. Rebuilt at each start. */
export class LiveChannels {
  readonly #channels = new Map<string, Map<string, LiveBoard>>();

  all(): LiveBoard[] {
    return [...this.#channels.values()].flatMap((boards) => [...boards.values()]);
  }

  boardsIn(channelId: string): LiveBoard[] {
    return [...(this.#channels.get(channelId)?.values() ?? [])];
  }

  find({ id, channelId }: RoundPlace): LiveBoard | undefined {
    return this.#channels.get(channelId)?.get(id);
  }

  /** Adds a round or updates it. Where its board is known already, only `move` changes that. */
  add(place: RoundPlace): void {
    const { id, kind, word, language, boardLanguage, state, guildId, channelId } = place;
    const known = this.find(place);
    const { messageId } = known?.round ?? place;
    const round = { id, kind, word, language, boardLanguage, state, guildId, channelId, messageId };
    if (known) {
      known.round = round;
      return;
    }
    const boards = this.#channels.get(channelId) ?? new Map<string, LiveBoard>();
    this.#channels.set(channelId, boards);
    const deletions = { count: 0, lastAt: 0 };
    boards.set(id, {
      round,
      formerMessageId: null,
      below: [],
      isWanted: false,
      followsUntil: 0,
      deletions,
      triedAt: new Map(),
    });
  }

  move(place: RoundPlace, messageId: string): void {
    const board = this.find(place);
    if (!board || board.round.messageId === messageId) return;
    board.formerMessageId = board.round.messageId;
    board.round = { ...board.round, messageId };
    // The gateway can be quicker than the answer to the post.
    board.below = board.below.filter((id) => compareIds(id, messageId) > 0);
    board.isWanted = false;
  }

  remove({ id, channelId }: RoundPlace): void {
    const boards = this.#channels.get(channelId);
    boards?.delete(id);
    if (boards?.size === 0) this.#channels.delete(channelId);
  }

  countMessage(channelId: string, messageId: string): void {
    for (const { round } of this.boardsIn(channelId)) this.countBelow(round, messageId);
  }

  countBelow(place: RoundPlace, messageId: string): void {
    const board = this.find(place);
    if (!board || board.round.messageId === messageId || board.below.includes(messageId)) return;
    if (board.below.push(messageId) > COUNTED_BELOW) board.below.shift();
  }
}
