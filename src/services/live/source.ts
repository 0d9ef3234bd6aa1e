import type { View } from '../../discord/view.ts';
import type { Delivery } from '../../store/schema/delivery.ts';

export interface LiveMessage extends Delivery {
  readonly id: string;
  readonly guildId: string;
  readonly channelId: string;
}

/** One kind of live message: where its rows are, and what they show. */
export interface LiveSource<Message extends LiveMessage> {
  readonly name: string;
  load(id: string): Promise<Message | undefined>;
  /** Must leave `redrawAt` alone if the row has changed since it was loaded. */
  save(message: Message, delivery: Delivery): Promise<void>;
  /** Undefined removes the message. A view needs a control or a file, to carry its marker. */
  view(message: Message): Promise<View | undefined>;
  /** Whether to post it anew at the bottom of the channel, instead of editing it. */
  isBuried?(message: Message): boolean;
  /** Whether it stays away once someone has deleted it. */
  staysDeleted?(message: Message): boolean;
  /** Whether the message is known to hold this view already, which saves an edit. */
  isShown?(message: Message, view: View): boolean;
  /** Told of each view that is up, and of none while a write leaves that in doubt. */
  noteShown?(message: Message, view: View | undefined): Promise<void>;
  replyTo?(message: Message): string | undefined;
  /** Called as soon as a new copy is up, before the former one is removed. */
  onPosted?(message: Message, messageId: string): void;
}
