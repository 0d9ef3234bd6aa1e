import { z } from 'zod';
import { allDifferent, snowflake, text } from './shared.ts';

export const ComponentType = {
  Row: 1,
  Button: 2,
  StringSelect: 3,
  TextInput: 4,
  UserSelect: 5,
  RoleSelect: 6,
  ChannelSelect: 8,
  Section: 9,
  TextDisplay: 10,
  Thumbnail: 11,
  Gallery: 12,
  File: 13,
  Separator: 14,
  Container: 17,
  Label: 18,
} as const;

const LINK_STYLE = 5;
const id = z.int().nullish();
const customId = text(1, 100);
const emoji = z.object({ id: snowflake.nullish(), name: text(1, 32).nullish() }).nullish();

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    id,
    style: z.int().min(1).max(LINK_STYLE),
    label: text(0, 80).nullish(),
    emoji,
    custom_id: customId.nullish(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine((b) => b.label || b.emoji, 'A button needs a label or an emoji')
  .refine(
    (b) => (b.style === LINK_STYLE ? b.url && !b.custom_id : b.custom_id && !b.url),
    'A link button takes only a url, any other only a custom_id',
  );

const selectOption = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji,
  default: z.boolean().nullish(),
});

const selectFields = {
  id,
  custom_id: customId,
  placeholder: text(0, 150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  required: z.boolean().nullish(),
  disabled: z.boolean().nullish(),
};

const select = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    ...selectFields,
    options: z.array(selectOption).min(1).max(25),
  })
  .refine((s) => allDifferent(s.options.map((o) => o.value)), 'Option values must be unique')
  .refine((s) => (s.min_values ?? 1) <= (s.max_values ?? 1), 'min_values is above max_values')
  .refine((s) => (s.max_values ?? 1) <= s.options.length, 'max_values is above the option count');

export const PICKED_BY_SELECT = {
  [ComponentType.UserSelect]: 'user',
  [ComponentType.RoleSelect]: 'role',
  [ComponentType.ChannelSelect]: 'channel',
} as const;

/** A select that Discord fills itself. */
const picker = z
  .object({
    type: z.literal([
      ComponentType.UserSelect,
      ComponentType.RoleSelect,
      ComponentType.ChannelSelect,
    ]),
    ...selectFields,
    channel_types: z.array(z.int()).nullish(),
    default_values: z.array(z.object({ id: snowflake, type: z.string() })).nullish(),
  })
  .refine((p) => (p.min_values ?? 1) <= (p.max_values ?? 1), 'min_values is above max_values')
  .refine((p) => (p.default_values?.length ?? 0) <= (p.max_values ?? 1), 'Too many default values')
  .refine(
    (p) => (p.default_values ?? []).every(({ type }) => type === PICKED_BY_SELECT[p.type]),
    'A default value does not suit the select',
  );

const row = z.object({
  type: z.literal(ComponentType.Row),
  id,
  components: z
    .array(z.discriminatedUnion('type', [button, select, picker]))
    .min(1)
    .max(5)
    .refine(
      (parts) => parts.length === 1 || parts.every(({ type }) => type === ComponentType.Button),
      'A select must be alone in its row',
    ),
});

const media = z.object({ url: z.url() });
const picture = z.object({ media, description: text(0, 1024).nullish() });
const thumbnail = picture.extend({ type: z.literal(ComponentType.Thumbnail), id });
const textDisplay = z.object({
  type: z.literal(ComponentType.TextDisplay),
  id,
  content: text(1, 4000),
});

const block = z.discriminatedUnion('type', [
  row,
  textDisplay,
  z.object({
    type: z.literal(ComponentType.Section),
    id,
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion('type', [button, thumbnail]),
  }),
  z.object({ type: z.literal(ComponentType.Gallery), id, items: z.array(picture).min(1).max(10) }),
  z.object({ type: z.literal(ComponentType.File), id, file: media }),
  z.object({ type: z.literal(ComponentType.Separator), id, divider: z.boolean().nullish() }),
]);

const container = z.object({
  type: z.literal(ComponentType.Container),
  id,
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  components: z.array(block).min(1),
});

const component = z.discriminatedUnion('type', [block, container]);

export type Component = z.infer<typeof component>;
export type Select = z.infer<typeof select>;
export type AnySelect = Select | z.infer<typeof picker>;
type Part = Component | AnySelect | z.infer<typeof button> | z.infer<typeof thumbnail>;

export function isSelect(part: Part): part is AnySelect {
  return part.type === ComponentType.StringSelect || part.type in PICKED_BY_SELECT;
}

export function allParts(parts: readonly Part[]): Part[] {
  return parts.flatMap((part) => [
    part,
    ...('components' in part ? allParts(part.components) : []),
    ...('accessory' in part ? [part.accessory] : []),
  ]);
}

export const messageComponents = z
  .array(component)
  .refine((parts) => allParts(parts).length <= 40, 'Must be 40 or fewer components in all')
  .refine(
    (parts) =>
      allDifferent(allParts(parts).flatMap((p) => ('custom_id' in p && p.custom_id) || [])),
    'Component custom id cannot be duplicated',
  );

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    id,
    custom_id: customId,
    style: z.literal([1, 2]),
    label: text(1, 45).nullish(),
    min_length: z.int().min(0).max(4000).nullish(),
    max_length: z.int().min(1).max(4000).nullish(),
    required: z.boolean().nullish(),
    value: text(0, 4000).nullish(),
    placeholder: text(0, 100).nullish(),
  })
  .refine((i) => (i.min_length ?? 0) <= (i.max_length ?? 4000), 'min_length is above max_length')
  .refine((i) => (i.value?.length ?? 0) <= (i.max_length ?? 4000), 'value is above max_length');

const formPart = z.discriminatedUnion('type', [
  z.object({
    type: z.literal(ComponentType.Label),
    id,
    label: text(1, 45),
    description: text(0, 100).nullish(),
    component: z
      .discriminatedUnion('type', [textInput, select, picker])
      .refine((input) => !('disabled' in input && input.disabled), 'A form has no disabled parts')
      .refine(
        (input) => !('min_values' in input && input.min_values === 0 && input.required !== false),
        'A required select needs a min_values of at least 1',
      )
      .refine((input) => !('label' in input && input.label), 'Only the Label carries the label'),
  }),
  z.object({
    type: z.literal(ComponentType.Row),
    id,
    components: z.tuple([textInput.refine((i) => i.label, 'An input in a row needs a label')]),
  }),
  textDisplay,
]);

export const form = z
  .object({ custom_id: customId, title: text(1, 45), components: z.array(formPart).min(1).max(5) })
  .refine(
    ({ components }) => allDifferent(components.flatMap((p) => inputOf(p)?.custom_id ?? [])),
    'Component custom id cannot be duplicated',
  );

export type Form = z.infer<typeof form>;
export type FormInput = AnySelect | z.infer<typeof textInput>;

export function inputOf(part: z.infer<typeof formPart>): FormInput | undefined {
  if (part.type === ComponentType.TextDisplay) return undefined;
  return part.type === ComponentType.Label ? part.component : part.components[0];
}
