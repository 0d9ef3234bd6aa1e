import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  type ModalSubmitInteraction,
} from 'discord.js';
import { ask, privately } from '../../discord/answer.ts';
import type { Choice } from '../../discord/controls.ts';
import { type CustomId, customId, part } from '../../discord/custom-id.ts';
import {
  buildForm,
  type Field,
  type Form,
  fieldValue,
  MAX_TEXT_LENGTH,
} from '../../discord/forms.ts';
import { maySend } from '../../discord/permissions.ts';
import type { Options } from '../../discord/routes.ts';
import type { Context } from '../kit/context.ts';
import type { Command, Handler } from '../kit/feature.ts';
import { onButton, unknownControl } from '../kit/handlers.ts';
import { refuseKeepingDraft } from '../kit/refused-forms.ts';
import { COMMAND_ENTRIES } from './entries.ts';

// A shortcut is a button that runs a command. Each command has routes of its own, so that the
// router applies the same preconditions, order and weight as when the command is typed.

type Option = APIApplicationCommandBasicOption;
type Target = { readonly ask: string | undefined };

export function shortcutId(command: string): CustomId<Target> {
  return customId(`run:${command}`, { ask: part.optional(part.text) });
}

export function shortcutHandlers(command: Command): Handler[] {
  const { name, requires = [], ordered, weight, public: isPublic } = command;
  const id = shortcutId(name);
  const traits = { ordered, weight, public: isPublic, requires };
  return [
    onButton(id, {
      ...traits,
      requires: isPublic ? [...requires, mayWrite] : requires,
      async run(context, target) {
        if (optionsAsked(command, target).length === 0) return command.run(context, optionsFrom());
        const form = await formFor(context, command, target);
        return form ? ask(form) : privately(context.t.help.nothingToPick);
      },
    }),
    {
      ...traits,
      kind: 'form',
      name: id.action,
      async run(context, { target: text, field }) {
        const { interaction } = context;
        const target = id.read(text);
        if (!target || !interaction.isModalSubmit()) return unknownControl(context);
        const answer = await command.run(context, optionsFrom(interaction));
        // A public command answers in private only to refuse.
        if (!isPublic || answer.kind !== 'private') return answer;
        const draft = await formFor(context, command, target, field);
        return draft ? refuseKeepingDraft(context, answer.view, draft) : answer;
      },
    },
  ];
}

/** Discord lets nobody type a command where they may not write, but anyone can press a button. */
function mayWrite({ interaction, t }: Context): string | undefined {
  return maySend(interaction) ? undefined : t.general.mayNotSend;
}

function optionsAsked({ options }: Command, { ask }: Target): Option[] {
  return options.filter(({ name, required }) => required || name === ask);
}

/** Undefined if one of its lists has nothing to pick. */
async function formFor(
  context: Context,
  command: Command,
  target: Target,
  filledIn: (name: string) => string = () => '',
): Promise<Form | undefined> {
  const { t } = context;
  const options = optionsAsked(command, target);
  const entry = COMMAND_ENTRIES.find(
    (each) => each.command === command.name && each.ask === target.ask,
  );
  const labels: Record<string, string | undefined> = t.help.fields;
  const fields: Record<string, Field> = {};
  for (const option of options) {
    const label = labels[`${option.name}Label`] ?? option.name;
    if (option.type === ApplicationCommandOptionType.User) {
      fields[option.name] = { label, picks: 'person' };
    } else if (option.type === ApplicationCommandOptionType.Role) {
      fields[option.name] = { label, picks: 'role', optional: !option.required };
    } else if (
      option.type === ApplicationCommandOptionType.String &&
      option.name === entry?.typed
    ) {
      fields[option.name] = { label, maxLength: option.max_length ?? MAX_TEXT_LENGTH };
    } else {
      const choices = await choicesOf(context, command, option);
      if (choices.length === 0) return undefined;
      fields[option.name] = { label, choices };
    }
  }
  const title = entry ? t.help.entries[entry.name].button : command.name;
  const values = Object.fromEntries(options.map(({ name }) => [name, filledIn(name)]));
  return buildForm(shortcutId(command.name).write(target), title, fields, values);
}

async function choicesOf(
  context: Context,
  command: Command,
  option: Option,
): Promise<readonly Choice[]> {
  if (option.type !== ApplicationCommandOptionType.Integer) {
    const suggested = await command.suggestionsFor(context, option.name, optionsFrom());
    // Autocomplete may repeat a value, as when a month ends a quarter, and a select may not.
    return suggested.filter(
      (choice) => choice === suggested.find(({ value }) => value === choice.value),
    );
  }
  const { min_value: min = 0, max_value: max = 0 } = option;
  const values = Array.from({ length: max - min + 1 }, (_, index) => String(min + index));
  return values.map((value) => ({ value, label: value }));
}

/** A form's answers as a command's options. Without a form, every option is left out. */
function optionsFrom(form?: ModalSubmitInteraction): Options {
  const text = (name: string): string | null => (form && fieldValue(form, name)) || null;
  const fieldsWith = (name: string): ModalSubmitInteraction['fields'] | undefined =>
    text(name) ? form?.fields : undefined;
  return {
    get: (name) => ({ value: text(name) ?? undefined }),
    getString: text,
    getInteger: (name) => (text(name) ? Number(text(name)) : null),
    getUser: (name) => fieldsWith(name)?.getSelectedUsers(name)?.first() ?? null,
    getMember: (name) => fieldsWith(name)?.getSelectedMembers(name)?.first() ?? null,
    getRole: (name) => fieldsWith(name)?.getSelectedRoles(name)?.first() ?? null,
    getBoolean: () => null,
    getChannel: () => null,
    getAttachment: () => null,
  };
}
