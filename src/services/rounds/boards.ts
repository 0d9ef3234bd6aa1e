import { MINUTE } from '../../core/calendar.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { saveDelivery } from '../../store/delivery.ts';
import { noteHeard, outdateBoard, outdatedBoards } from '../../store/round-boards.ts';
import { findRound, type Round, type RoundKind, type RoundPlace } from '../../store/rounds.ts';
import type { LiveMessages } from '../live/index.ts';
import type { LiveSource } from '../live/source.ts';
import type { Services } from '../services.ts';
import { type LiveBoard, LiveChannels } from './live-channels.ts';
import type { RoundMode } from './mode.ts';

/** About what a phone shows at once. */
const BURIED_AFTER_MESSAGES = 8;
/** The last board has no later move to bring it down, and nobody should miss it. */
const LAST_BURIED_AFTER_MESSAGES = 4;
const FOLLOWS_CHAT_MS = 2 * MINUTE;
/** After the first deletion and the second. After the third, the board waits for a player. */
const REPOST_AFTER_MS = [0, 5000];
const DELETIONS_FORGOTTEN_MS = 30 * MINUTE;

/** Keeps each round's message showing the round as it is saved, and in view. */
export class Boards<App extends Services> {
  readonly channels = new LiveChannels();
  readonly #app: () => App;
  readonly #modes: readonly RoundMode<App>[];
  readonly #messages: LiveMessages;

  readonly #source: LiveSource<Round> = {
    name: 'board',
    load: (id) => findRound(this.#app().db, id),
    view: async (round) => {
      if (!round.ending) this.channels.add(round);
      return this.modeOf(round.kind).board(this.#app(), round);
    },
    save: async (round, delivery) => {
      if (round.ending && delivery.redrawAt === null) this.channels.remove(round);
      const { db } = this.#app();
      // What was said before the first board was no guess at this round.
      if (!round.heardId && delivery.messageId) await noteHeard(db, round.id, delivery.messageId);
      await saveDelivery(db, 'rounds', round, delivery);
    },
    isBuried: (round) => this.#postsAnew(round) || this.#isBuried(round),
    staysDeleted: ({ superseded }) => superseded === 1,
    onPosted: (round, messageId) => this.channels.move(round, messageId),
  };

  /** The app is given as a function, because it holds this object too. */
  constructor(app: () => App, modes: readonly RoundMode<App>[], messages: LiveMessages) {
    this.#app = app;
    this.#modes = modes;
    this.#messages = messages;
  }

  modeOf(kind: RoundKind): RoundMode<App> {
    const mode = this.#modes.find((known) => known.kind === kind);
    if (!mode) throw new Error(`No feature plays rounds of kind ${kind}`);
    return mode;
  }

  /** Shows the saved state soon, if the board is out of date. */
  refresh(round: Pick<Round, 'id' | 'guildId'>): void {
    this.#messages.refresh(this.#source, round);
  }

  async refreshOutdated(): Promise<void> {
    const outdated = await outdatedBoards(this.#app().db);
    for (const round of outdated) this.#messages.pickUp(this.#source, round);
  }

  /** For a player who asks: brings a live board back if it is deleted, or down if it is not last. */
  async bringIntoView(round: RoundPlace): Promise<void> {
    const board = this.channels.find(round);
    if (board) board.isWanted = board.below.length > 0;
    await this.redraw(round);
  }

  /** After a typed guess, which may have changed nothing, its player needs to see the board. */
  onGuess(board: LiveBoard): void {
    if (this.modeOf(board.round.kind).buriedAfter === undefined) return;
    this.followChat(board.round);
    this.#follow(board);
  }

  /** While people are playing, chat that buries the board brings it down again. */
  followChat(round: RoundPlace): void {
    const board = this.channels.find(round);
    if (!board || this.modeOf(round.kind).buriedAfter === undefined) return;
    board.followsUntil = this.#app().monotonic() + FOLLOWS_CHAT_MS;
  }

  onChat({ id, channelId, author }: ChatMessage): void {
    const { client, monotonic } = this.#app();
    this.channels.countMessage(channelId, id);
    // The bot's own message may be the board itself, before Discord has answered the post.
    if (author.id === client.user?.id) return;
    for (const board of this.channels.boardsIn(channelId)) {
      if (monotonic() < board.followsUntil) this.#follow(board);
    }
  }

  /** Posts deleted boards again, but does not fight a bot that deletes each one. */
  onDeleted(channelId: string, messageIds: readonly string[]): void {
    const { monotonic, tasks } = this.#app();
    for (const board of this.channels.boardsIn(channelId)) {
      const { messageId } = board.round;
      if (!messageId || !messageIds.includes(messageId)) continue;
      const { count, lastAt } = board.deletions;
      const earlier = monotonic() - lastAt < DELETIONS_FORGOTTEN_MS ? count : 0;
      board.deletions = { count: earlier + 1, lastAt: monotonic() };
      const pauseMs = REPOST_AFTER_MS[earlier];
      if (pauseMs === undefined) continue;
      tasks.start('deleted board', async () => {
        await tasks.pause(pauseMs);
        if (board.round.messageId === messageId) await this.redraw(board.round);
      });
    }
  }

  #follow({ round }: LiveBoard): void {
    const { db, queues, tasks } = this.#app();
    if (!this.#isBuried({ ...round, ending: null, superseded: 0 })) return;
    // Queued behind the channel's moves, as one of them may bring the board down by itself.
    tasks.start('board in view', () =>
      queues.run(round.channelId, async () => {
        if ((await findRound(db, round.id))?.redrawAt === null) await this.redraw(round);
      }),
    );
  }

  async redraw(round: RoundPlace): Promise<void> {
    const { db, now } = this.#app();
    if (await outdateBoard(db, round.id, now())) this.refresh(round);
  }

  /** Only once: a round leaves the live ones when its last board is up. */
  #postsAnew(round: Round): boolean {
    if (!round.ending || round.superseded || round.posting || !this.channels.find(round))
      return false;
    return this.modeOf(round.kind).postsAnew?.(round) ?? false;
  }

  #isBuried(round: RoundPlace & Pick<Round, 'ending' | 'superseded'>): boolean {
    const board = this.channels.find(round);
    if (!board || round.superseded) return false;
    const { buriedAfter = BURIED_AFTER_MESSAGES } = this.modeOf(round.kind);
    const limit = round.ending ? Math.min(buriedAfter, LAST_BURIED_AFTER_MESSAGES) : buriedAfter;
    return board.isWanted || board.below.length >= limit;
  }
}
