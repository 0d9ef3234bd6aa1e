import type { Field, FormView } from '../protocol.ts';
import { asList } from '../stand-in/component-input.ts';
import type { Channel } from '../stand-in/model.ts';
import {
  type AnySelect,
  ComponentType,
  type Form,
  type FormInput,
} from '../stand-in/rules/components.ts';
import { type NameOf, readMarkdown } from './markdown.ts';

const PARAGRAPH_STYLE = 2;

export function labelOf(part: {
  label?: string | null;
  emoji?: { name?: string | null } | null;
}): string {
  return [part.emoji?.name, part.label].filter(Boolean).join(' ');
}

export function selectField(sent: AnySelect, here: Channel): Field {
  const select = asList(sent, here);
  return {
    kind: 'choice',
    name: select.custom_id,
    label: select.placeholder ?? '',
    placeholder: select.placeholder ?? undefined,
    isRequired: select.required !== false && select.min_values !== 0,
    choices: select.options.map((option) => ({
      value: option.value,
      label: labelOf(option),
      description: option.description ?? undefined,
    })),
    initial: select.options.filter((option) => option.default).map(({ value }) => value),
    max: select.max_values ?? 1,
  };
}

export function formView({ title, components }: Form, here: Channel, nameOf: NameOf): FormView {
  return {
    title,
    parts: components.map((part) => {
      switch (part.type) {
        case ComponentType.TextDisplay:
          return { kind: 'note', text: readMarkdown(part.content, nameOf) };
        case ComponentType.Label: {
          const description = part.description ?? undefined;
          return { ...inputField(part.component, here), label: part.label, description };
        }
        default:
          return inputField(part.components[0], here);
      }
    }),
  };
}

function inputField(input: FormInput, here: Channel): Field {
  if (input.type !== ComponentType.TextInput) return selectField(input, here);
  return {
    kind: input.style === PARAGRAPH_STYLE ? 'paragraph' : 'line',
    name: input.custom_id,
    label: input.label ?? '',
    placeholder: input.placeholder ?? undefined,
    isRequired: input.required !== false,
    initial: [input.value ?? ''],
    min: input.min_length ?? undefined,
    max: input.max_length ?? undefined,
  };
}
