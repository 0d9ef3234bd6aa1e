import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  type Attachment,
  ChannelType,
} from 'discord.js';
import type { Person } from '../../core/person.ts';
import type { Choice } from '../../discord/controls.ts';
import { personOf } from '../../discord/people.ts';
import type { Options } from '../../discord/routes.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import type { Context } from './context.ts';
import type { Text } from './feature.ts';
import { translations } from './localised.ts';

/** Autocomplete resolves no users, channels or files. */
export type OtherOptions = Pick<Options, 'get' | 'getString' | 'getInteger' | 'getBoolean'>;

type Suggest = (
  context: Context,
  typed: string,
  others: OtherOptions,
) => readonly Choice[] | Promise<readonly Choice[]>;

/** One option of a command: what Discord is told about it, and how its value is read. */
export interface Option<Value> {
  readonly description: Text;
  readonly data: Partial<APIApplicationCommandBasicOption>;
  readonly suggest?: Suggest | undefined;
  read(options: Options, name: string, context: Context): Value;
  /** Why the command cannot run with what was given, if that is so. */
  refusal?(options: Options, name: string, context: Context): string | undefined;
}

export const TEXT_CHANNELS = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.PublicThread,
] as const;

type PickableChannel = (typeof TEXT_CHANNELS)[number] | ChannelType.GuildForum;

export const option = {
  /** With `suggest`, a player can still send any text. */
  string: (
    description: Text,
    { maxLength, suggest }: { maxLength?: number; suggest?: Suggest } = {},
  ): Option<string | undefined> => ({
    description,
    suggest,
    data: {
      type: ApplicationCommandOptionType.String,
      max_length: maxLength,
      autocomplete: suggest && true,
    },
    read: (options, name) => options.getString(name) ?? undefined,
  }),

  choice: <const Value extends string>(
    description: Text,
    values: readonly Value[],
    label: (t: Messages, value: Value) => string,
  ): Option<Value | undefined> => ({
    description,
    data: {
      type: ApplicationCommandOptionType.String,
      choices: values.map((value) => ({
        value,
        name: label(MESSAGES.en, value),
        name_localizations: translations((t) => label(t, value)),
      })),
    },
    read: (options, name) => values.find((value) => value === options.getString(name)),
  }),

  integer: (
    description: Text,
    { min, max }: { min?: number; max?: number } = {},
  ): Option<number | undefined> => ({
    description,
    data: { type: ApplicationCommandOptionType.Integer, min_value: min, max_value: max },
    read: (options, name) => options.getInteger(name) ?? undefined,
  }),

  boolean: (description: Text): Option<boolean | undefined> => ({
    description,
    data: { type: ApplicationCommandOptionType.Boolean },
    read: (options, name) => options.getBoolean(name) ?? undefined,
  }),

  person: (description: Text): Option<Person | undefined> => ({
    description,
    data: { type: ApplicationCommandOptionType.User },
    read(options, name) {
      const user = options.getUser(name);
      return user ? personOf(user, options.getMember(name)) : undefined;
    },
  }),

  /** Gives the channel's id. */
  channel: (
    description: Text,
    types: readonly PickableChannel[] = TEXT_CHANNELS,
  ): Option<string | undefined> => ({
    description,
    data: { type: ApplicationCommandOptionType.Channel, channel_types: [...types] },
    read: (options, name) => options.getChannel(name)?.id,
  }),

  /** Gives the role's id. */
  role: (description: Text): Option<string | undefined> => ({
    description,
    data: { type: ApplicationCommandOptionType.Role },
    read: (options, name) => options.getRole(name)?.id,
  }),

  attachment: (description: Text): Option<Attachment | undefined> => ({
    description,
    data: { type: ApplicationCommandOptionType.Attachment },
    read: (options, name) => options.getAttachment(name) ?? undefined,
  }),
};

/** Discord wants required options declared before the others. */
export function required<Value>(optional: Option<Value | undefined>): Option<Value> {
  return {
    ...optional,
    data: { ...optional.data, required: true },
    read(options, name, context) {
      const value = optional.read(options, name, context);
      if (value === undefined) throw new Error(`The required option ${name} is missing`);
      return value;
    },
  };
}
