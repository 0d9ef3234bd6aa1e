import { type ChannelType, inlineCode } from 'discord.js';
import { COLOURS } from '../../core/wordle/scoring.ts';
import type { Choice } from '../../discord/controls.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Flag } from '../../store/tables.ts';
import {
  AUTOMATIC,
  colourName,
  LANGUAGE_CHOICES,
  languageName,
  type Preferences,
  type TypedPreferences,
} from './preferences.ts';

/** One line of a panel, with the controls that change it. Each asks for what an option would. */
export interface Setting<Request> {
  readonly key: string;
  readonly name: string;
  readonly value: string;
  readonly about: string;
  readonly controls: readonly Control<Request>[];
}

type Control<Request> = { readonly isHidden?: boolean } & (
  | { readonly kind: 'zone' }
  | { readonly kind: 'button'; readonly label: string; readonly request: Request }
  | {
      readonly kind: 'choice';
      readonly choices: readonly (Choice & { readonly request: Request })[];
      readonly current: string;
    }
  | {
      readonly kind: 'channel';
      readonly types: readonly ChannelType[];
      readonly current: string | undefined;
      readonly placeholder: string;
      request(channelId: string): Request;
    }
);

/** The value and the control of a setting that is one of a list. */
export function oneOf<Value extends string | number, Request>(
  values: readonly Value[],
  current: Value,
  label: (value: Value) => string,
  request: (value: Value) => Request,
): Pick<Setting<Request>, 'value' | 'controls'> {
  const choices = values.map((value) => ({
    value: String(value),
    label: label(value),
    request: request(value),
  }));
  return {
    value: label(current),
    controls: [{ kind: 'choice', choices, current: String(current) }],
  };
}

/** Each direction has its own button, so that a second press changes nothing back. */
export function onOrOff<Request>(
  { settings: t }: Messages,
  current: Flag,
  request: (isOn: boolean) => Request,
): Pick<Setting<Request>, 'value' | 'controls'> {
  return {
    value: current ? t.on : t.off,
    controls: [
      { kind: 'button', label: t.onButton, request: request(true), isHidden: current === 1 },
      { kind: 'button', label: t.offButton, request: request(false), isHidden: current === 0 },
    ],
  };
}

export function preferenceSettings(
  t: Messages,
  { language, timeZone, colours }: Preferences,
  about: Record<keyof TypedPreferences, string>,
): Setting<Partial<TypedPreferences>>[] {
  return [
    {
      key: 'language',
      name: t.settings.language,
      about: about.language,
      ...oneOf(
        LANGUAGE_CHOICES,
        language ?? AUTOMATIC,
        (code) => languageName(t, code),
        (language) => ({ language }),
      ),
    },
    {
      key: 'timezone',
      name: t.settings.timeZone,
      about: about.timezone,
      value: timeZone ? inlineCode(timeZone) : t.settings.automatic,
      controls: [{ kind: 'zone' }],
    },
    {
      key: 'colours',
      name: t.settings.colours,
      about: about.colours,
      ...oneOf(
        [...COLOURS, AUTOMATIC] as const,
        colours ?? AUTOMATIC,
        (name) => colourName(t, name),
        (colours) => ({ colours }),
      ),
    },
  ];
}
