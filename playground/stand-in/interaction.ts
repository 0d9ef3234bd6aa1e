import { randomUUID } from 'node:crypto';
import { compose, type Draft, type Uploads } from './compose.ts';
import { invalidField, Refusal } from './errors.ts';
import { MessageFlag } from './flags.ts';
import { blankMessage, deleteMessages, publishMessage } from './messages.ts';
import { type Channel, InteractionType, type Message, MessageType, type User } from './model.ts';
import { allows, permissionsOf } from './permissions.ts';
import { type Callback, CallbackType } from './rules/callback.ts';
import { type Choice, CommandType, suitsOption } from './rules/commands.ts';
import type { Form } from './rules/components.ts';
import type { MessageBody } from './rules/message.ts';
import type { World } from './world.ts';

const TOKEN_LIFE_MS = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;

/** What a user did. */
export interface Action {
  readonly type: number;
  readonly user: User;
  readonly channel: Channel;
  readonly data: object;
  /** Names the action in an error. */
  readonly title: string;
  readonly command?: { path: string; type: number };
  /** The message whose component was used. */
  readonly source?: Message;
  /** The option type that suggestions must have. */
  readonly focusedType?: number;
}

export type Outcome =
  | { kind: 'message' | 'update'; message: Message }
  | { kind: 'form'; form: Form; source: Message | undefined }
  | { kind: 'suggestions'; suggestions: Choice[] }
  | { kind: 'deleted' };

export interface Observer {
  acknowledged(): void;
  answered(outcome: Outcome): void;
}

const draftOf = (body: MessageBody, uploads: Uploads): Draft => ({
  body,
  uploads,
  defaultMentions: { parse: ['users'] },
});

/** What the bot may do with one interaction's token, and when. */
export class Interaction {
  readonly id: string;
  readonly token = randomUUID();
  readonly action: Action;
  readonly #world: World;
  readonly #observer: Observer;
  readonly #createdAt: number;
  readonly #followUpIds: string[] = [];
  #state: 'waiting' | 'acknowledged' | 'missed' = 'waiting';
  #originalId: string | undefined;

  constructor(world: World, action: Action, observer: Observer) {
    this.id = world.nextId();
    this.action = action;
    this.#world = world;
    this.#observer = observer;
    this.#createdAt = world.settings.now();
    this.#originalId = action.source?.id;
  }

  miss(): void {
    this.#state = 'missed';
  }

  /** Takes the one first response, and returns the message that it made or changed. */
  respond(callback: Callback, uploads: Uploads): Message | undefined {
    if (this.#state === 'acknowledged') throw new Refusal('alreadyAnswered');
    if (this.#state === 'missed' || this.#age() > this.#world.settings.acknowledgeWithinMs) {
      throw new Refusal('unknownInteraction');
    }
    if (!this.#accepts(callback.type)) {
      throw invalidField(['type'], 'This callback type does not suit the interaction');
    }
    const outcome = this.#apply(callback, uploads);
    const message = outcome && 'message' in outcome ? outcome.message : undefined;
    this.#state = 'acknowledged';
    this.#originalId = message?.id ?? this.#originalId;
    this.#observer.acknowledged();
    if (outcome && !message?.loading) this.#observer.answered(outcome);
    return message;
  }

  checkToken(): void {
    if (this.#state !== 'acknowledged') throw new Refusal('unknownWebhook');
    if (this.#age() > TOKEN_LIFE_MS) throw new Refusal('expiredToken');
  }

  /** `id` may be `@original`. */
  find(id: string): Message {
    const wanted = id === '@original' ? this.#originalId : id;
    const message = this.#channel().messages.get(wanted ?? '');
    if (!message || (wanted !== this.#originalId && !this.#followUpIds.includes(id))) {
      throw new Refusal('unknownMessage');
    }
    return message;
  }

  edit(id: string, body: MessageBody, uploads: Uploads): Message {
    const message = this.#publish(this.find(id), draftOf(body, uploads));
    const kind = message.id === this.action.source?.id ? 'update' : 'message';
    this.#observer.answered({ kind, message });
    return message;
  }

  delete(id: string): void {
    deleteMessages(this.#world, this.#channel(), [this.find(id).id]);
    this.#observer.answered({ kind: 'deleted' });
  }

  followUp(body: MessageBody, uploads: Uploads): Message {
    const channel = this.#channel();
    if (channel.messages.get(this.#originalId ?? '')?.loading) {
      return this.edit('@original', body, uploads);
    }
    if (
      !this.#world.isInstalledIn(channel) &&
      this.#followUpIds.length >= USER_INSTALL_FOLLOW_UPS
    ) {
      throw new Refusal('tooManyFollowUps');
    }
    const message = this.#publish(this.#blankReply(body.flags), draftOf(body, uploads));
    this.#followUpIds.push(message.id);
    this.#observer.answered({ kind: 'message', message });
    return message;
  }

  #age(): number {
    return this.#world.settings.now() - this.#createdAt;
  }

  #channel(): Channel {
    if (!this.#world.channels.has(this.action.channel.id)) throw new Refusal('unknownChannel');
    return this.action.channel;
  }

  #accepts(callbackType: Callback['type']): boolean {
    const { type, source } = this.action;
    if (type === InteractionType.Autocomplete) return callbackType === CallbackType.Suggestions;
    if (callbackType === CallbackType.Form) return type !== InteractionType.Form;
    if (callbackType === CallbackType.Update || callbackType === CallbackType.DeferUpdate) {
      return source !== undefined;
    }
    return callbackType !== CallbackType.Suggestions;
  }

  #apply(callback: Callback, uploads: Uploads): Outcome | undefined {
    switch (callback.type) {
      case CallbackType.Reply: {
        const blank = this.#blankReply(callback.data.flags);
        return { kind: 'message', message: this.#publish(blank, draftOf(callback.data, uploads)) };
      }
      case CallbackType.DeferReply: {
        const thinking = { ...this.#blankReply(callback.data?.flags), loading: true };
        return { kind: 'message', message: publishMessage(this.#world, this.#channel(), thinking) };
      }
      case CallbackType.DeferUpdate:
        return undefined;
      case CallbackType.Update: {
        const draft = draftOf(callback.data ?? {}, uploads);
        return { kind: 'update', message: this.#publish(this.find('@original'), draft) };
      }
      case CallbackType.Suggestions: {
        const { choices } = callback.data;
        if (!choices.every(({ value }) => suitsOption(this.action.focusedType ?? 0, value))) {
          throw invalidField(['data', 'choices'], 'A choice does not suit the option type');
        }
        return { kind: 'suggestions', suggestions: choices };
      }
      case CallbackType.Form: {
        const { user, source } = this.action;
        return { kind: 'form', form: this.#world.formMemory.refill(user, callback.data), source };
      }
    }
  }

  #publish(base: Message, draft: Draft): Message {
    const channel = this.#channel();
    return publishMessage(this.#world, channel, compose(this.#world, channel, base, draft));
  }

  #blankReply(flags: number | null | undefined): Message {
    const { type, user, channel, command, source } = this.action;
    const member = channel.server?.members.get(user.id);
    const forcedPrivate =
      member &&
      !this.#world.isInstalledIn(channel) &&
      !allows(permissionsOf(member), 'UseExternalApps');
    const ephemeral = forcedPrivate || (flags ?? 0) & MessageFlag.Ephemeral;
    return {
      ...blankMessage(this.#world, channel, this.#world.bot),
      interaction: { id: this.id, type, user, command: command?.path },
      ...(command && {
        type: command.type === CommandType.Slash ? MessageType.SlashReply : MessageType.MenuReply,
      }),
      ...(source && { type: MessageType.Reply, replyToId: source.id }),
      ...(ephemeral && { flags: MessageFlag.Ephemeral, onlyFor: user.id }),
    };
  }
}
