import type { Person } from '../../core/person.ts';
import type { ChatVerdict, ReplyTarget } from '../../core/typed-answer.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import type { View } from '../../discord/view.ts';
import type { Ending, Round, RoundKind, RoundPlace } from '../../store/rounds.ts';
import type { Db } from '../../store/tables.ts';

export interface RoundSetup<State = unknown> extends Pick<Round, 'word' | 'language'> {
  /** Who may stop the round, besides moderators. */
  readonly starter?: Person | null;
  /** Whether the starter chose the word. */
  readonly hosted?: boolean;
  /** Anything that JSON can hold, but no person's id or name. */
  readonly state: State;
  /** By default the starter's server's, or that of the round before. */
  readonly boardLanguage?: Round['boardLanguage'];
  /** For this long the round holds its channel, with no board and no moves. */
  readonly delayMs?: number;
}

/** A round that `queueRound` put in line, and the pause before it opens. */
export interface NextInLine<State = unknown> {
  readonly waiting: Round<State>;
  readonly delayMs: number;
}

interface NewMove {
  readonly player: Person;
  readonly guess: string;
}

/** Any of: moves, a new state, and an ending. */
export interface Change<State = unknown> {
  readonly moves?: readonly NewMove[];
  readonly state?: State;
  readonly ending?: Ending | undefined;
  /** With the ending `stopped`, whom the last board names for it. */
  readonly stopper?: Person;
}

/** What a mode makes of a round: a change, or the reason for none. */
export type Step<Refusal, State = unknown> = Change<State> | { readonly refusal: Refusal };

/** What a private board is told of the round that it belongs to. */
export interface AttemptRules {
  readonly hint?: string | undefined;
  /** Whether any letters of the right length are a guess, as with a word from a server's own list. */
  readonly anyLetters: boolean;
  /** Which word of a series this is. */
  readonly word?: { readonly number: number; readonly of: number };
}

/** What sets one kind of round apart. Boards, deadlines, order and restarts come with it. */
export interface RoundMode<App, State = unknown> {
  readonly kind: RoundKind<State>;
  /** Whether a channel has one such round at a time. */
  readonly exclusive: boolean;
  /** An idle deadline counts from the last move, and a fixed one from when the round opens. */
  readonly deadline: 'idle' | 'fixed';
  /** How far ahead the deadline is. Null is never. */
  waitMs(round: Round<State>): number | null;
  /**
   * With this many messages below it, the board is posted anew instead of edited. Setting it also
   * makes the board follow plain chat, for a while after each guess.
   */
  readonly buriedAfter?: number;
  /** Whether a round's last board goes to the bottom of the channel, however little is below it. */
  postsAnew?(ended: Round<State>): boolean;
  /** Whether a finished board is drawn once more, as `superseded`, when the next round opens. */
  readonly shrinks?: boolean;
  /** It shows the word only once the round has ended. Undefined removes it. */
  board(app: App, round: Round<State>): Promise<View | undefined>;
  /** What the deadline does. Without this, the round ends as expired. */
  onDeadline?(round: Round<State>, db: Db): Change<State> | Promise<Change<State>>;
  /** The round that follows an ending. It is added in the transaction that saves that ending. */
  next?(app: App, ended: Round<State>): Promise<RoundSetup<State> | NextInLine<State> | undefined>;
  /** Runs in the transaction that adds the round. */
  onStart?(db: Db, round: Round<State>): Promise<void>;
  /** Runs in the transaction that ends the round. */
  onEnd?(db: Db, round: Round<State>, now: number): Promise<void>;
  /** For a round whose word each player tries on a private board. */
  readonly attempts?: {
    rules(round: Round<State>): AttemptRules;
    /** Asked in the transaction that ends an attempt. True brings the deadline forward to now. */
    isComplete?(db: Db, round: Round<State>): Promise<boolean>;
  };
  readonly chat?: {
    /** Judges without a query, which is what keeps ordinary chat cheap. */
    judge(text: string, round: RoundPlace<State>, reply: ReplyTarget): ChatVerdict;
    /** `isSure` is false where `judge` said perhaps, which leaves it to the round's moves. */
    guess(app: App, round: Round<State>, message: ChatMessage, isSure: boolean): Promise<void>;
  };
}
