import { z } from 'zod';
import { allDifferent, text } from './shared.ts';

export const CommandType = { Slash: 1, UserMenu: 2, MessageMenu: 3, EntryPoint: 4 } as const;

export const OptionType = {
  Subcommand: 1,
  Group: 2,
  String: 3,
  Integer: 4,
  Boolean: 5,
  User: 6,
  Channel: 7,
  Role: 8,
  Number: 10,
  Attachment: 11,
} as const;

export const PICKED_BY_OPTION: Partial<Record<number, 'user' | 'role' | 'channel'>> = {
  [OptionType.User]: 'user',
  [OptionType.Role]: 'role',
  [OptionType.Channel]: 'channel',
};

const LOCALES = `id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr
  cs el bg ru uk hi th zh-CN ja zh-TW ko`.split(/\s+/);

type Localizations = Record<string, string> | null | undefined;

function localized(value: z.ZodString): z.ZodOptional<z.ZodType<Localizations>> {
  return z
    .record(z.string(), value)
    .refine((all) => Object.keys(all).every((key) => LOCALES.includes(key)), 'Unknown locale')
    .nullish();
}

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'Command name is invalid')
  .refine((value) => value === value.toLowerCase(), 'Command name must be lower case');

const described = z.object({
  name,
  name_localizations: localized(name),
  description: text(1, 100),
  description_localizations: localized(text(1, 100)),
});

export const choice = z.object({
  name: text(1, 100),
  name_localizations: localized(text(1, 100)),
  value: z.union([text(0, 100), z.number()]),
});

export type Choice = z.infer<typeof choice>;

export function suitsOption(type: number, value: unknown): boolean {
  if (type === OptionType.String) return typeof value === 'string';
  if (type === OptionType.Integer) return Number.isSafeInteger(value);
  return type === OptionType.Number && Number.isFinite(value);
}

/** Discord leaves a false switch out of what it returns. */
const onlyIfTrue = z
  .boolean()
  .transform((value) => value || undefined)
  .nullish();

const optionFields = described.extend({
  type: z.int().min(1).max(11),
  required: onlyIfTrue,
  autocomplete: onlyIfTrue,
  choices: z.array(choice).max(25).nullish(),
  channel_types: z.array(z.int()).nullish(),
  min_value: z.number().nullish(),
  max_value: z.number().nullish(),
  min_length: z.int().min(0).max(6000).nullish(),
  max_length: z.int().min(1).max(6000).nullish(),
});

export interface CommandOption extends z.infer<typeof optionFields> {
  options?: CommandOption[] | null;
}

export const isBranch = ({ type }: CommandOption): boolean => type <= OptionType.Group;

function nestsWell({ type, options }: CommandOption): boolean {
  return (options ?? []).every((child) =>
    type === OptionType.Group
      ? child.type === OptionType.Subcommand
      : type === OptionType.Subcommand && !isBranch(child),
  );
}

function namesDiffer(list: readonly Pick<CommandOption, 'name' | 'name_localizations'>[]): boolean {
  const locales = new Set(list.flatMap((item) => Object.keys(item.name_localizations ?? {})));
  return ['default', ...locales].every((locale) =>
    allDifferent(list.map((item) => item.name_localizations?.[locale] ?? item.name)),
  );
}

const option: z.ZodType<CommandOption> = optionFields
  .extend({ options: z.lazy(() => options) })
  .refine(nestsWell, 'Options nest only as group, subcommand, value')
  .refine((o) => !(o.autocomplete && o.choices?.length), 'autocomplete excludes choices')
  .refine(
    (o) => (o.choices ?? []).every(({ value }) => suitsOption(o.type, value)),
    'A choice does not suit the option type',
  )
  .refine((o) => (o.min_length ?? 0) <= (o.max_length ?? 6000), 'min_length is above max_length')
  .refine(
    (o) => (o.min_value ?? -Infinity) <= (o.max_value ?? Infinity),
    'min_value is above max_value',
  );

const options: z.ZodType<CommandOption[] | null | undefined> = z
  .array(option)
  .max(25)
  .refine(namesDiffer, 'Option names must be unique')
  .refine(
    (list) => list.every((o, index) => !o.required || index === 0 || list[index - 1]?.required),
    'Required options must be placed before non-required options',
  )
  .refine(
    (list) => list.every(isBranch) || !list.some(isBranch),
    'Subcommands cannot be mixed with other options',
  )
  .nullish();

const availability = {
  default_member_permissions: z
    .union([z.string().regex(/^\d+$/), z.int().transform(String)])
    .nullable()
    .default(null),
  contexts: z
    .array(z.literal([0, 1, 2]))
    .min(1)
    .nullable()
    .default(null),
  integration_types: z
    .array(z.literal([0, 1]))
    .min(1)
    .nullish(),
  dm_permission: z.boolean().nullable().default(true),
  nsfw: z.boolean().nullable().default(false),
};

interface Sized extends Partial<Omit<CommandOption, 'choices'>> {
  choices?: Choice[] | null;
  value?: string | number;
}

/** Of a text and its translations only the longest counts. */
function sizeOf(item: Sized): number {
  const longest = (base: string | undefined, others: Localizations): number =>
    Math.max(base?.length ?? 0, ...Object.values(others ?? {}).map(({ length }) => length));
  const children: Sized[] = [...(item.options ?? []), ...(item.choices ?? [])];
  return (
    longest(item.name, item.name_localizations) +
    longest(item.description, item.description_localizations) +
    String(item.value ?? '').length +
    children.reduce((sum, child) => sum + sizeOf(child), 0)
  );
}

const slashCommand = described
  .extend({ type: z.literal(CommandType.Slash), options: options.optional(), ...availability })
  .refine((command) => sizeOf(command) <= 8000, 'Command exceeds maximum size (8000)');

const menuCommand = z.object({
  type: z.literal([CommandType.UserMenu, CommandType.MessageMenu]),
  name: text(1, 32),
  name_localizations: localized(text(1, 32)),
  description: z.literal('').default(''),
  options: z.tuple([]).nullish(),
  ...availability,
});

const entryPoint = described.extend({
  type: z.literal(CommandType.EntryPoint),
  handler: z.literal([1, 2]).nullish(),
  options: z.tuple([]).nullish(),
  ...availability,
});

const command = z
  .looseObject({ type: z.int().nullish() })
  .transform((body) => ({ ...body, type: body.type ?? CommandType.Slash }) as unknown)
  .pipe(z.discriminatedUnion('type', [slashCommand, menuCommand, entryPoint]));

export type Command = z.infer<typeof command> & { id: string; integration_types: (0 | 1)[] };

const MOST_OF_TYPE = { 1: 100, 2: 15, 3: 15, 4: 1 };

export const commandList = z
  .array(command)
  .refine(
    (list) => allDifferent(list.map((c) => `${c.type} ${c.name}`)),
    'Application command names must be unique',
  )
  .refine(
    (list) =>
      Object.values(CommandType).every(
        (type) => list.filter((c) => c.type === type).length <= MOST_OF_TYPE[type],
      ),
    'Maximum number of application commands reached',
  );
