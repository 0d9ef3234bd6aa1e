import { newAttachment } from './compose.ts';
import { CONTEXTS } from './interactions.ts';
import { permissionsOf } from './permissions.ts';
import { addResolved, choicesOfKind, type Resolved, type Typist, unlessEmpty } from './resolved.ts';
import {
  type Command,
  type CommandOption,
  CommandType,
  isBranch,
  OptionType,
  PICKED_BY_OPTION,
  suitsOption,
} from './rules/commands.ts';
import { wireAttachment } from './wire.ts';

/** A user, role or channel option takes the thing itself, an attachment option a name and data. */
type OptionValue =
  string | number | boolean | { id: string } | { name: string; data: string | Uint8Array };

export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

/** The commands that Discord's client offers this user here. Every user who may has installed the app. */
export function offeredCommands({ world, user, channel }: Typist): Command[] {
  const member = channel.server?.members.get(user.id);
  return world.commands.filter(({ contexts, integration_types, default_member_permissions }) => {
    if (contexts && !contexts.includes(CONTEXTS[channel.kind])) return false;
    const isUsersOwn = world.settings.userInstall && integration_types.includes(1);
    if (!world.isInstalledIn(channel) && !isUsersOwn) return false;
    if (!member || member.role === 'admin' || default_member_permissions === null) return true;
    const needed = BigInt(default_member_permissions);
    return needed !== 0n && (permissionsOf(member) & needed) === needed;
  });
}

export function findCommand(typist: Typist, name: string, type: number): Command {
  const matches = (command: Command): boolean => command.name === name && command.type === type;
  const command = offeredCommands(typist).find(matches);
  if (command) return command;
  const registered = typist.world.commands.some(matches);
  throw new Error(
    `"${name}" is not ${registered ? `offered to ${typist.user.name} here` : 'registered'}`,
  );
}

/** The `data` of a slash command or, with `focused`, of its autocomplete. */
export function slashInput(
  typist: Typist,
  path: string,
  values: OptionValues,
  focused?: string,
): { data: object; focusedType: number | undefined } {
  const [name = '', ...branchNames] = path.split(' ');
  const command = findCommand(typist, name, CommandType.Slash);
  const branches: CommandOption[] = [];
  let options: readonly CommandOption[] = command.options ?? [];
  for (const branchName of branchNames) {
    const branch = options.find((option) => isBranch(option) && option.name === branchName);
    if (!branch) throw new Error(`/${path} is not registered`);
    branches.push(branch);
    options = branch.options ?? [];
  }
  if (options.some(isBranch)) throw new Error(`/${path} needs a subcommand`);
  const unknown = Object.keys(values).find((key) => !options.some((option) => option.name === key));
  if (unknown) throw new Error(`/${path} has no option "${unknown}"`);

  const resolved: Resolved = {};
  const given = options.flatMap((option): object | [] => {
    const { name, type } = option;
    const value = values[name];
    if (name === focused) {
      if (!option.autocomplete) throw new Error(`Option "${name}" has no autocomplete`);
      return { name, type, value, focused: true };
    }
    if (value !== undefined) {
      return { name, type, value: wireValue(typist, option, value, resolved) };
    }
    if (option.required && !focused) throw new Error(`/${path} needs the option "${name}"`);
    return [];
  });
  return {
    focusedType: options.find((option) => option.name === focused)?.type,
    data: {
      id: command.id,
      name,
      type: command.type,
      options: branches.reduceRight<object[]>(
        (inner, { name, type }) => [{ name, type, options: inner }],
        given,
      ),
      resolved: unlessEmpty(resolved),
    },
  };
}

function wireValue(
  typist: Typist,
  option: CommandOption,
  value: OptionValue,
  resolved: Resolved,
): unknown {
  const wired =
    typeof value === 'object' ? resolve(typist, option, value, resolved) : plain(option, value);
  if (wired === undefined) throw new Error(`Option "${option.name}" does not take this value`);
  return wired;
}

function plain(option: CommandOption, value: string | number | boolean): unknown {
  if (typeof value === 'boolean') return option.type === OptionType.Boolean ? value : undefined;
  const [size, min, max] =
    typeof value === 'string'
      ? [value.length, Math.max(option.min_length ?? 1, 1), option.max_length ?? 6000]
      : [value, option.min_value ?? -Infinity, option.max_value ?? Infinity];
  const listed = !option.choices?.length || option.choices.some((choice) => choice.value === value);
  return suitsOption(option.type, value) && listed && size >= min && size <= max
    ? value
    : undefined;
}

/** Adds the thing to `resolved` and returns its id. */
function resolve(
  typist: Typist,
  option: CommandOption,
  value: Extract<OptionValue, object>,
  resolved: Resolved,
): string | undefined {
  if ('data' in value) {
    if (option.type !== OptionType.Attachment) return undefined;
    const file = newAttachment(typist.world, { name: value.name, data: Buffer.from(value.data) });
    typist.world.files.set(file.id, file);
    resolved.attachments = { ...resolved.attachments, [file.id]: wireAttachment(file) };
    return file.id;
  }
  const kind = PICKED_BY_OPTION[option.type];
  if (!kind) return undefined;
  // A user option also takes the id of someone who is not here.
  const offered = choicesOfKind(kind, typist.channel, option.channel_types);
  const isOffered = kind === 'user' || offered.some((choice) => choice.value === value.id);
  return isOffered && addResolved(typist, kind, value.id, resolved) ? value.id : undefined;
}
