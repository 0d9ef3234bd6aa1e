import type { Request } from './server/requests.ts';

// What the server and the page say to each other. Types only: the browser never loads this file.

export type { Request };

export type Locale = Extract<Request, { kind: 'locale' }>['locale'];

export type Frame =
  { kind: 'snapshot'; snapshot: Snapshot } | { kind: 'reply'; id: number; reply: Reply };

export interface Reply {
  error?: string;
  form?: FormView;
  choices?: Choice[];
}

/** All that one player sees of one channel. */
export interface Snapshot {
  locale: Locale;
  serverName: string;
  playerId: string;
  players: (Person & { isManager: boolean; roles: string[] })[];
  channel: ChannelView;
  channels: ChannelView[];
  messages: MessageView[];
  commands: CommandView[];
  menus: Choice[];
  /** Whether the simulated players take part. Left out where there are none. */
  simulates?: boolean;
  tryFirst: readonly string[];
}

export interface Person {
  id: string;
  name: string;
  isBot: boolean;
  avatarPath?: string;
}

export interface ChannelView {
  id: string;
  /** With its `#` or `@`. */
  name: string;
}

export interface MessageView {
  id: string;
  author: Person;
  /** The text as it was typed. */
  source: string;
  blocks: Block[];
  reactions: readonly string[];
  createdAt: number;
  isEdited: boolean;
  isPrivate: boolean;
  isLoading: boolean;
  pingsPlayer: boolean;
  /** The command or the message that this one answers. */
  cause?: { person: Person; kind: 'command' | 'reply'; text: Inline[] };
}

/** Content, embeds, files and components all come down to these. */
export type Block =
  | { kind: 'text'; look: 'body' | 'title' | 'label' | 'small'; text: Inline[] }
  | { kind: 'group'; look: GroupLook; colour?: number; blocks: Block[] }
  | { kind: 'picture'; path: string; alt: string; isSmall: boolean }
  | { kind: 'file'; path: string; name: string; size: number }
  | { kind: 'button'; id: string; label: string; style: number; isDisabled: boolean }
  | { kind: 'link'; url: string; label: string }
  | { kind: 'select'; field: Field; isDisabled: boolean }
  | { kind: 'separator' };

type GroupLook = 'embed' | 'row' | 'mosaic' | 'section' | 'stack' | 'fields' | 'inline-field';

export type Tag = 'strong' | 'em' | 'u' | 's' | 'code' | 'pre' | 'blockquote' | 'small' | 'h3';

export type Inline =
  | string
  | { kind: 'styled'; tag: Tag; children: Inline[] }
  | { kind: 'spoiler'; children: Inline[] }
  | { kind: 'link'; url: string; children: Inline[] }
  | { kind: 'mention'; name: string }
  | { kind: 'time'; at: number; format: string };

export interface Choice {
  value: string;
  label: string;
  description?: string;
}

/** An option of a command, an input of a form or a select under a message. */
export interface Field {
  kind: 'line' | 'paragraph' | 'integer' | 'number' | 'choice' | 'file' | 'autocomplete';
  name: string;
  label: string;
  description?: string;
  placeholder?: string;
  isRequired: boolean;
  initial?: string[];
  choices?: Choice[];
  /** Bounds a number's value, a text's length or the count of choices. */
  min?: number;
  max?: number;
}

export interface CommandView {
  /** The command and its subcommands, split by spaces. */
  path: string;
  description: string;
  fields: Field[];
}

export interface FormView {
  title: string;
  parts: (Field | { kind: 'note'; text: Inline[] })[];
}
