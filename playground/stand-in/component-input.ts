import type { Channel, Message } from './model.ts';
import { addResolved, choicesOfKind, type Resolved, type Typist, unlessEmpty } from './resolved.ts';
import {
  type AnySelect,
  allParts,
  ComponentType,
  type Form,
  type FormInput,
  inputOf,
  isSelect,
  PICKED_BY_SELECT,
  type Select,
} from './rules/components.ts';

/** Text, an option's value or label, or a user, role or channel. */
export type Entry = string | Pick<Channel, 'id'>;

/** By custom id or label. A field left out keeps what the form was opened with. */
export type FormValues = Readonly<Record<string, Entry | readonly Entry[]>>;

export function buttonInput(message: Message, labelOrId: string): object {
  const buttons = allParts(message.components).filter((part) => part.type === ComponentType.Button);
  const button = buttons.find((b) => [b.custom_id, b.label, b.emoji?.name].includes(labelOrId));
  if (!button) {
    const labels = buttons.map((b) => b.label ?? b.custom_id).join(', ') || 'none';
    throw new Error(`The message has no button "${labelOrId}" (it has: ${labels})`);
  }
  if (button.disabled) throw new Error(`The button "${labelOrId}" is disabled`);
  if (!button.custom_id) throw new Error(`The button "${labelOrId}" is a link`);
  return { component_type: button.type, custom_id: button.custom_id };
}

export function selectInput(
  typist: Typist,
  message: Message,
  entries: readonly Entry[],
  customId?: string,
): object {
  const picks = entries.map(textOf);
  const offersAll = (each: AnySelect): boolean =>
    picks.every((pick) => optionOf(asList(each, typist.channel), pick));
  const select = allParts(message.components)
    .filter(isSelect)
    .find((each) => (customId ? each.custom_id === customId : offersAll(each)));
  if (!select) throw new Error(`The message has no select for "${customId ?? picks.join(', ')}"`);
  if (select.disabled) throw new Error('The select is disabled');
  const resolved: Resolved = {};
  return {
    component_type: select.type,
    custom_id: select.custom_id,
    values: choose(typist, select, picks, resolved),
    resolved: unlessEmpty(resolved),
  };
}

export function formInput(typist: Typist, form: Form, values: FormValues): object {
  const { world, user, channel } = typist;
  const unused = new Set(Object.keys(values));
  const resolved: Resolved = {};

  function fill(input: FormInput, given: string[] | undefined): object {
    if (input.type === ComponentType.TextInput) {
      const value = typedInto(input, given?.join('') ?? input.value ?? '');
      world.formMemory.remember(user, form, input.custom_id, value);
      return { value };
    }
    const initial = asList(input, channel).options.filter((option) => option.default);
    const picks = given ?? initial.map(({ value }) => value);
    const isSkipped = input.required === false && picks.length === 0;
    return { values: isSkipped ? [] : choose(typist, input, picks, resolved) };
  }

  const components = form.components.map((part, index) => {
    const id = part.id ?? index * 2 + 1;
    const input = inputOf(part);
    if (!input) return { type: part.type, id };
    const label = 'label' in part ? part.label : 'label' in input && input.label;
    const key = [input.custom_id, label].find((name) => name && unused.delete(name));
    const given = key ? values[key] : undefined;
    const filled = {
      type: input.type,
      id: input.id ?? index * 2 + 2,
      custom_id: input.custom_id,
      ...fill(input, given === undefined ? undefined : [given].flat().map(textOf)),
    };
    return part.type === ComponentType.Label
      ? { type: part.type, id, component: filled }
      : { type: part.type, id, components: [filled] };
  });
  if (unused.size > 0) throw new Error(`The form has no field "${[...unused].join('", "')}"`);
  return { custom_id: form.custom_id, components, resolved: unlessEmpty(resolved) };
}

/** The submission of a form of text boxes that the stand-in never saw opened. */
export function rawFormInput(customId: string, texts: Readonly<Record<string, string>>): object {
  const components = Object.entries(texts).map(([custom_id, value], index) => ({
    type: ComponentType.Label,
    id: index * 2 + 1,
    component: { type: ComponentType.TextInput, id: index * 2 + 2, custom_id, value },
  }));
  return { custom_id: customId, components };
}

/** Any select as the list of choices that a user in `here` sees. */
export function asList(select: AnySelect, here: Channel): Select {
  if (select.type === ComponentType.StringSelect) return select;
  const { type, channel_types: types, default_values: defaults } = select;
  const options = choicesOfKind(PICKED_BY_SELECT[type], here, types).map((choice) => ({
    ...choice,
    default: defaults?.some(({ id }) => id === choice.value),
  }));
  return { ...select, type: ComponentType.StringSelect, options };
}

function choose(
  typist: Typist,
  select: AnySelect,
  picks: readonly string[],
  resolved: Resolved,
): string[] {
  const values = picked(asList(select, typist.channel), picks);
  if (select.type !== ComponentType.StringSelect) {
    for (const id of values) addResolved(typist, PICKED_BY_SELECT[select.type], id, resolved);
  }
  return values;
}

function textOf(entry: Entry): string {
  return typeof entry === 'string' ? entry : entry.id;
}

function typedInto(input: Exclude<FormInput, AnySelect>, text: string): string {
  const [min, max] = [Math.max(input.min_length ?? 1, 1), input.max_length ?? 4000];
  if (!(input.required === false && text === '') && (text.length < min || text.length > max)) {
    throw new Error(`The field "${input.custom_id}" takes ${min} to ${max} characters`);
  }
  return text;
}

function optionOf({ options }: Select, pick: string): Select['options'][number] | undefined {
  return options.find(({ value }) => value === pick) ?? options.find(({ label }) => label === pick);
}

function picked(select: Select, picks: readonly string[]): string[] {
  const [min, max] = [select.min_values ?? 1, select.max_values ?? 1];
  if (picks.length < min || picks.length > max) {
    throw new Error(`The select takes ${min} to ${max} options`);
  }
  return picks.map((pick) => {
    const option = optionOf(select, pick);
    if (!option) throw new Error(`The select has no option "${pick}"`);
    return option.value;
  });
}
