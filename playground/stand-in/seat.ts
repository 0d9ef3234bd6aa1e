import { findCommand, type OptionValues, offeredCommands, slashInput } from './command-input.ts';
import {
  buttonInput,
  type Entry,
  type FormValues,
  formInput,
  rawFormInput,
  selectInput,
} from './component-input.ts';
import { MessageFlag } from './flags.ts';
import type { Action } from './interaction.ts';
import type { Answer, Interactions, PendingAnswer } from './interactions.ts';
import {
  blankMessage,
  deleteMessages,
  PING_ALL,
  pingsOf,
  publishMessage,
  storeMessage,
  visibleMessages,
} from './messages.ts';
import { type Channel, InteractionType, type Message, MessageType, type User } from './model.ts';
import { allows, permissionsOf } from './permissions.ts';
import { setArchived } from './places.ts';
import type { Typist } from './resolved.ts';
import { type Command, CommandType } from './rules/commands.ts';
import { ComponentType } from './rules/components.ts';
import { wireMessage } from './wire.ts';
import type { World } from './world.ts';

/** Any snapshot of a message will do: the newest version is looked up. */
type MessageRef = Pick<Message, 'id'>;

interface SayOptions {
  replyTo?: MessageRef;
  /** Whether a reply pings its target's author, as it does by default. */
  ping?: boolean;
  /** Puts the message in the history at this time, with no gateway event. */
  at?: number | Date;
}

/** One user in one channel. It refuses what Discord's client would not let the user do. */
export class Seat {
  readonly user: User;
  readonly channel: Channel;
  readonly #world: World;
  readonly #interactions: Interactions;
  readonly #typist: Typist;

  constructor(world: World, interactions: Interactions, user: User, channel: Channel) {
    this.user = user;
    this.channel = channel;
    this.#world = world;
    this.#interactions = interactions;
    this.#typist = { world, user, channel };
  }

  /** Oldest first, with this user's ephemeral messages. */
  messages(): Message[] {
    return visibleMessages(this.channel, this.user);
  }

  commands(): Command[] {
    return offeredCommands(this.#typist);
  }

  say(content: string, { replyTo, ping = true, at }: SayOptions = {}): Message {
    this.#checkPresent();
    if (this.channel.locked && !this.#mayManageThreads()) throw new Error('The thread is locked');
    const target = replyTo && this.#find(replyTo);
    if (target?.onlyFor) throw new Error('An ephemeral message cannot be replied to');
    const message = {
      ...blankMessage(this.#world, this.channel, this.user),
      content: typed(content),
      pings: pingsOf(content, PING_ALL, ping ? target?.author : undefined),
      ...(target && { type: MessageType.Reply, replyToId: target.id }),
    };
    if (at !== undefined) {
      const past = { id: this.#world.ids.backdated(Number(at)), createdAt: Number(at) };
      return storeMessage(this.#world, this.channel, { ...message, ...past });
    }
    setArchived(this.#world, this.channel, false);
    return publishMessage(this.#world, this.channel, message);
  }

  /** Posts as another app does in answer to a user's button: its text is in a container. */
  answer(user: User, text: string): Message {
    const message = blankMessage(this.#world, this.channel, this.user);
    return publishMessage(this.#world, this.channel, {
      ...message,
      flags: MessageFlag.ComponentsV2,
      components: [
        {
          type: ComponentType.Container,
          components: [{ type: ComponentType.TextDisplay, content: text }],
        },
      ],
      interaction: { id: message.id, type: InteractionType.Component, user },
    });
  }

  edit(message: MessageRef, content: string): Message {
    return publishMessage(this.#world, this.channel, {
      ...this.#findOwn(message),
      content: typed(content),
      pings: pingsOf(content, PING_ALL),
      editedAt: this.#world.settings.now(),
    });
  }

  /** Deletes the user's own message, or dismisses an ephemeral one. */
  delete(message: MessageRef): void {
    const { id } = this.#find(message).onlyFor ? message : this.#findOwn(message);
    deleteMessages(this.#world, this.channel, [id]);
  }

  /** `path` holds the default names, such as `settings language`. */
  command(path: string, options: OptionValues = {}): PendingAnswer {
    return this.#act(InteractionType.Command, `/${path}`, () => ({
      ...slashInput(this.#typist, path, options),
      command: { path, type: CommandType.Slash },
    }));
  }

  autocomplete(
    path: string,
    option: string,
    text: string,
    others: OptionValues = {},
  ): PendingAnswer {
    return this.#act(InteractionType.Autocomplete, `Autocomplete of /${path}`, () =>
      slashInput(this.#typist, path, { ...others, [option]: text }, option),
    );
  }

  menu(message: MessageRef, name: string): PendingAnswer {
    return this.#act(InteractionType.Command, `The menu command "${name}"`, () => {
      const { id, type } = findCommand(this.#typist, name, CommandType.MessageMenu);
      const target = wireMessage(this.#world, this.channel, this.#find(message), true);
      const resolved = { messages: { [message.id]: target } };
      return {
        data: { id, name, type, target_id: message.id, resolved },
        command: { path: name, type },
      };
    });
  }

  click(message: MessageRef, labelOrId: string): PendingAnswer {
    return this.#act(InteractionType.Component, `The button "${labelOrId}"`, () => {
      const source = this.#find(message);
      return { source, data: buttonInput(source, labelOrId) };
    });
  }

  /** Picks by value or label, in the first select that has those options or the one named. */
  select(message: MessageRef, picks: Entry | readonly Entry[], customId?: string): PendingAnswer {
    return this.#act(InteractionType.Component, 'The select', () => {
      const source = this.#find(message);
      return { source, data: selectInput(this.#typist, source, [picks].flat(), customId) };
    });
  }

  submit(opened: Answer, values: FormValues): PendingAnswer {
    return this.#act(InteractionType.Form, 'The form', () => {
      if (opened.kind !== 'form') throw new Error(`The answer is no form but: ${opened.kind}`);
      // A form stays open while its message is edited or deleted.
      const source =
        opened.source && (this.channel.messages.get(opened.source.id) ?? opened.source);
      return { source, data: formInput(this.#typist, opened.form, values) };
    });
  }

  /** Presses a button that the message need not have. */
  clickRaw(message: MessageRef, customId: string): PendingAnswer {
    return this.#act(InteractionType.Component, `The button "${customId}"`, () => ({
      source: this.#find(message),
      data: { component_type: ComponentType.Button, custom_id: customId },
    }));
  }

  /** Submits a form that the bot need not have opened, for a command or a button on `message`. */
  submitRaw(
    customId: string,
    texts: Readonly<Record<string, string>>,
    message?: MessageRef,
  ): PendingAnswer {
    return this.#act(InteractionType.Form, `The form "${customId}"`, () => ({
      source: message && this.#find(message),
      data: rawFormInput(customId, texts),
    }));
  }

  #act(
    type: number,
    title: string,
    prepare: () => Omit<Action, 'type' | 'title' | 'user' | 'channel'>,
  ): PendingAnswer {
    return this.#interactions.start(() => {
      this.#checkPresent();
      const action = { type, title, user: this.user, channel: this.channel, ...prepare() };
      setArchived(this.#world, this.channel, false);
      return action;
    });
  }

  #mayManageThreads(): boolean {
    const member = this.channel.server?.members.get(this.user.id);
    return member !== undefined && allows(permissionsOf(member), 'ManageThreads');
  }

  #checkPresent(): void {
    const { id, kind, name, server, recipients } = this.channel;
    if (kind === 'forum') throw new Error(`The forum "${name}" has no chat, only posts`);
    if (!this.#world.channels.has(id)) throw new Error(`The channel "${name}" is deleted`);
    if (server?.available === false) throw new Error(`The server "${server.name}" is down`);
    if (!(server?.members.has(this.user.id) ?? recipients.includes(this.user))) {
      throw new Error(`${this.user.name} is not in "${name}"`);
    }
  }

  #find({ id }: MessageRef): Message {
    const message = this.channel.messages.get(id);
    if (!message || (message.onlyFor ?? this.user.id) !== this.user.id) {
      throw new Error(`${this.user.name} sees no message ${id} in "${this.channel.name}"`);
    }
    return message;
  }

  #findOwn(reference: MessageRef): Message {
    this.#checkPresent();
    const message = this.#find(reference);
    if (message.author !== this.user) throw new Error(`The message is not ${this.user.name}'s`);
    return message;
  }
}

/** A subscriber may type twice as much as a bot may send. */
function typed(content: string): string {
  const trimmed = content.trim();
  if (!trimmed || trimmed.length > 4000) throw new Error('A message takes 1 to 4000 characters');
  return trimmed;
}
