import {
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  type ModalSubmitInteraction,
  SelectMenuDefaultValueType,
  TextInputStyle,
} from 'discord.js';
import { type Choice, select, userSelect } from './controls.ts';

export type Form = APIModalInteractionResponseCallbackData;

/** Discord's limit for a text box. */
export const MAX_TEXT_LENGTH = 4000;

interface Labelled {
  readonly label: string;
  readonly description?: string | undefined;
  readonly optional?: boolean;
}

/** A text box, a list of choices, or a picker of a person or a role. */
export type Field = Labelled &
  (
    | { readonly maxLength: number; readonly multiline?: boolean }
    | { readonly choices: readonly Choice[] }
    | { readonly picks: 'person' | 'role' }
  );

export function buildForm(
  customId: string,
  title: string,
  fields: Readonly<Record<string, Field>>,
  values: Readonly<Record<string, string | undefined>>,
): Form {
  return {
    custom_id: customId,
    title,
    components: Object.entries(fields).map(([name, field]) => ({
      type: ComponentType.Label,
      label: field.label,
      description: field.description,
      component: inputOf(name, field, values[name] || undefined),
    })),
  };
}

/** What was typed or picked in a field. Empty if nothing was. */
export function fieldValue({ fields }: ModalSubmitInteraction, name: string): string {
  const field = fields.fields.get(name);
  if (!field) return '';
  if ('values' in field) return field.values[0] ?? '';
  return typeof field.value === 'string' ? field.value : '';
}

function inputOf(
  name: string,
  field: Field,
  value: string | undefined,
): APILabelComponent['component'] {
  const required = !field.optional;
  const min_values = required ? 1 : 0;
  if ('choices' in field) {
    return { ...select(name, field.choices, { current: value }), required, min_values };
  }
  if ('picks' in field && field.picks === 'role') {
    return {
      type: ComponentType.RoleSelect,
      custom_id: name,
      default_values: value ? [{ id: value, type: SelectMenuDefaultValueType.Role }] : undefined,
      required,
      min_values,
    };
  }
  if ('picks' in field) return { ...userSelect(name, { current: value }), required, min_values };
  return {
    type: ComponentType.TextInput,
    custom_id: name,
    style: field.multiline ? TextInputStyle.Paragraph : TextInputStyle.Short,
    required,
    max_length: field.maxLength,
    value: value?.slice(0, field.maxLength),
  };
}
