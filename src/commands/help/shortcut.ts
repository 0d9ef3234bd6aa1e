import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  type ModalSubmitInteraction,
} from 'discord.js';
import { type Answer, ask, privately } from '../../discord/answer.ts';
import type { Choice } from '../../discord/controls.ts';
import { type CustomId, customId, part } from '../../discord/custom-id.ts';
import { buildForm, type Field, fieldValue } from '../../discord/forms.ts';
import { maySend } from '../../discord/permissions.ts';
import type { Options } from '../../discord/routes.ts';
import type { Context } from '../kit/context.ts';
import type { Command, Handler } from '../kit/feature.ts';
import { onButton } from '../kit/handlers.ts';

// A shortcut is a button that runs a command. Each command has routes of its own, so that the
// router applies the same preconditions, order and weight as when the command is typed.

type Option = APIApplicationCommandBasicOption;

export function shortcutId(command: string): CustomId<{ ask: string | undefined }> {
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
      run(context, target) {
        const asked = command.options.filter(
          ({ name, required }) => required || name === target.ask,
        );
        return asked.length > 0
          ? askFor(context, command, asked, id.write(target))
          : command.run(context, optionsFrom());
      },
    }),
    {
      ...traits,
      kind: 'form',
      name: id.action,
      run(context) {
        const { interaction } = context;
        return command.run(
          context,
          optionsFrom(interaction.isModalSubmit() ? interaction : undefined),
        );
      },
    },
  ];
}

/** Discord lets nobody type a command where they may not write, but anyone can press a button. */
function mayWrite({ interaction, t }: Context): string | undefined {
  return maySend(interaction) ? undefined : t.general.mayNotSend;
}

/** Every field is a list to pick from, so a refusal loses nothing that was typed. */
async function askFor(
  context: Context,
  command: Command,
  options: readonly Option[],
  formId: string,
): Promise<Answer> {
  const { t } = context;
  const labels: Record<string, string | undefined> = t.help.fields;
  const fields: Record<string, Field> = {};
  for (const option of options) {
    const label = labels[`${option.name}Label`] ?? option.name;
    if (option.type === ApplicationCommandOptionType.User) {
      fields[option.name] = { label, picks: 'person' };
    } else {
      const choices = await choicesOf(context, command, option);
      if (choices.length === 0) return privately(t.help.nothingToPick);
      fields[option.name] = { label, choices };
    }
  }
  return ask(buildForm(formId, pressedLabel(context) ?? command.name, fields, {}));
}

async function choicesOf(
  context: Context,
  command: Command,
  option: Option,
): Promise<readonly Choice[]> {
  if (option.type !== ApplicationCommandOptionType.Integer) {
    return command.suggestionsFor(context, option.name, optionsFrom());
  }
  const { min_value: min = 0, max_value: max = 0 } = option;
  const values = Array.from({ length: max - min + 1 }, (_, index) => String(min + index));
  return values.map((value) => ({ value, label: value }));
}

function pressedLabel({ interaction }: Context): string | undefined {
  const pressed = interaction.isButton() ? interaction.component : undefined;
  return (pressed && 'label' in pressed && pressed.label) || undefined;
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
    getBoolean: () => null,
    getChannel: () => null,
    getAttachment: () => null,
  };
}
