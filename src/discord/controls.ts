import {
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIChannelSelectComponent,
  type APIStringSelectComponent,
  type APIUserSelectComponent,
  ButtonStyle,
  type ChannelType,
  ComponentType,
  SelectMenuDefaultValueType,
} from 'discord.js';

export type Button = APIButtonComponentWithCustomId | APIButtonComponentWithURL;
export type Select = APIStringSelectComponent | APIChannelSelectComponent | APIUserSelectComponent;

interface SelectState {
  readonly current?: string | undefined;
  readonly placeholder?: string;
}

/** Up to five buttons, or one select. */
export type Row = readonly Button[] | Select;

export interface Choice<Value extends string = string> {
  readonly value: Value;
  readonly label: string;
}

/** Discord's limit for a select, and for autocomplete. */
export const MAX_CHOICES = 25;
/** In one row. */
export const MAX_BUTTONS = 5;

export function button(
  customId: string,
  label: string,
  style: Exclude<keyof typeof ButtonStyle, 'Link' | 'Premium'> = 'Secondary',
): APIButtonComponentWithCustomId {
  return { type: ComponentType.Button, custom_id: customId, label, style: ButtonStyle[style] };
}

export function linkButton(url: string, label: string): Button {
  return { type: ComponentType.Button, url, label, style: ButtonStyle.Link };
}

/** Offers the first choices that fit, and always the current one. */
export function select(
  customId: string,
  choices: readonly Choice[],
  { current, placeholder }: SelectState = {},
): APIStringSelectComponent {
  const isCurrentLate = choices.slice(MAX_CHOICES).some(({ value }) => value === current);
  const room = isCurrentLate ? MAX_CHOICES - 1 : MAX_CHOICES;
  const options = choices
    .filter(({ value }, index) => index < room || value === current)
    .map(({ value, label }) => ({ value, label, default: value === current }));
  return { type: ComponentType.StringSelect, custom_id: customId, options, placeholder };
}

export function channelSelect(
  customId: string,
  types: readonly ChannelType[],
  { current, placeholder }: SelectState = {},
): APIChannelSelectComponent {
  return {
    type: ComponentType.ChannelSelect,
    custom_id: customId,
    channel_types: [...types],
    default_values: current
      ? [{ id: current, type: SelectMenuDefaultValueType.Channel }]
      : undefined,
    placeholder,
  };
}

export function userSelect(
  customId: string,
  { current, placeholder }: SelectState = {},
): APIUserSelectComponent {
  return {
    type: ComponentType.UserSelect,
    custom_id: customId,
    default_values: current ? [{ id: current, type: SelectMenuDefaultValueType.User }] : undefined,
    placeholder,
  };
}
