import type { Choice, CommandView, Field } from '../protocol.ts';
import type { OptionValues } from '../stand-in/command-input.ts';
import { choicesOfKind } from '../stand-in/resolved.ts';
import {
  type CommandOption,
  CommandType,
  isBranch,
  OptionType,
  PICKED_BY_OPTION,
  type Choice as RegisteredChoice,
} from '../stand-in/rules/commands.ts';
import type { Seat } from '../stand-in/seat.ts';
import type { TypedOptions } from './requests.ts';

type Described = Pick<
  CommandOption,
  'name' | 'description' | 'description_localizations' | 'options'
>;

/** The slash commands that this seat is offered, one entry a subcommand. */
export function commandViews(seat: Seat): CommandView[] {
  return runnable(seat).map(({ path, command }) => ({
    path,
    description: descriptionOf(command, seat),
    fields: (command.options ?? []).map((option) => fieldOf(option, seat)),
  }));
}

export function menuChoices(seat: Seat): Choice[] {
  return seat
    .commands()
    .filter(({ type }) => type === CommandType.MessageMenu)
    .map((menu) => choiceOf({ ...menu, value: menu.name }, seat));
}

export function choiceOf(choice: RegisteredChoice, { user }: Seat): Choice {
  const label = choice.name_localizations?.[user.locale] ?? choice.name;
  return { value: String(choice.value), label };
}

/** Gives each typed text its option's type. One that does not fit is left for the seat to refuse. */
export function optionValues(seat: Seat, path: string, typed: TypedOptions): OptionValues {
  const options = runnable(seat).find((entry) => entry.path === path)?.command.options;
  return Object.fromEntries(
    Object.entries(typed).map(([name, value]) => [
      name,
      typeof value === 'string'
        ? valueFrom(value, options?.find((option) => option.name === name)?.type)
        : { name: value.name, data: Buffer.from(value.base64, 'base64') },
    ]),
  );
}

function valueFrom(text: string, type: number | undefined): OptionValues[string] {
  switch (type) {
    case OptionType.Integer:
    case OptionType.Number:
      return Number(text);
    case OptionType.Boolean:
      return text === 'true' || (text === 'false' ? false : text);
    case OptionType.User:
    case OptionType.Role:
    case OptionType.Channel:
      return { id: text };
    default:
      return text;
  }
}

function runnable(seat: Seat): { path: string; command: Described }[] {
  const leaves = (command: Described, path: string): ReturnType<typeof runnable> =>
    command.options?.some(isBranch)
      ? command.options.flatMap((branch) => leaves(branch, `${path} ${branch.name}`))
      : [{ path, command }];
  return seat
    .commands()
    .flatMap((command) =>
      command.type === CommandType.Slash ? leaves(command, command.name) : [],
    );
}

function descriptionOf(described: Described, { user }: Seat): string {
  return described.description_localizations?.[user.locale] ?? described.description;
}

function fieldOf(option: CommandOption, seat: Seat): Field {
  const { name } = option;
  const description = descriptionOf(option, seat);
  const field = { name, label: name, description, isRequired: !!option.required };
  const choices = choicesOf(option, seat);
  if (choices) return { ...field, kind: 'choice', choices };
  if (option.autocomplete) return { ...field, kind: 'autocomplete' };
  if (option.type === OptionType.Attachment) return { ...field, kind: 'file' };
  const kinds: Partial<Record<number, Field['kind']>> = {
    [OptionType.Integer]: 'integer',
    [OptionType.Number]: 'number',
  };
  return {
    ...field,
    kind: kinds[option.type] ?? 'line',
    min: option.min_value ?? option.min_length ?? undefined,
    max: option.max_value ?? option.max_length ?? undefined,
  };
}

function choicesOf(option: CommandOption, seat: Seat): Choice[] | undefined {
  const kind = PICKED_BY_OPTION[option.type];
  if (kind) return choicesOfKind(kind, seat.channel, option.channel_types);
  if (option.type === OptionType.Boolean) {
    return ['True', 'False'].map((label) => ({ value: label.toLowerCase(), label }));
  }
  return option.choices?.length
    ? option.choices.map((choice) => choiceOf(choice, seat))
    : undefined;
}
