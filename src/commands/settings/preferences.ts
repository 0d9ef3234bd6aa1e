import { WORD_LANGUAGE, WORD_LANGUAGES } from '../../core/languages/index.ts';
import type { InterfaceLanguage } from '../../core/languages/interface.ts';
import { COLOURS, type Colours } from '../../core/wordle/scoring.ts';
import { type Choice, MAX_CHOICES } from '../../discord/controls.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Player } from '../../store/players.ts';
import { type Flag, flag } from '../../store/tables.ts';
import type { Context } from '../kit/context.ts';
import type { Text } from '../kit/feature.ts';
import { type Option, option } from '../kit/option-types.ts';
import { findZones, localTime, suggestZones } from './time-zones/index.ts';

/** What both a player and a server can choose. Null leaves the choice to the bot. */
export type Preferences = Pick<Player, 'language' | 'timeZone' | 'colours'>;

export const AUTOMATIC = 'auto';
export const LANGUAGE_CHOICES = [...WORD_LANGUAGES, AUTOMATIC] as const;
export const MAX_ZONE_LENGTH = 100;

export interface TypedPreferences {
  readonly language: InterfaceLanguage | typeof AUTOMATIC | undefined;
  readonly timezone: string | undefined;
  readonly colours: Colours | typeof AUTOMATIC | undefined;
}

export interface ReadPreferences {
  /** What is undefined stays as it was. */
  readonly changes: Partial<Preferences>;
  /** The zones to ask about, if the typed one could be several. */
  readonly zonesInDoubt: readonly string[];
}

export function preferenceOptions(descriptions: Record<keyof TypedPreferences, Text>): {
  [Name in keyof TypedPreferences]: Option<TypedPreferences[Name]>;
} {
  return {
    language: option.choice(descriptions.language, LANGUAGE_CHOICES, languageName),
    timezone: option.string(descriptions.timezone, { maxLength: MAX_ZONE_LENGTH, suggest }),
    colours: option.choice(descriptions.colours, [...COLOURS, AUTOMATIC], colourName),
  };
}

export function languageName(t: Messages, code: (typeof LANGUAGE_CHOICES)[number]): string {
  return code === AUTOMATIC ? t.settings.automatic : WORD_LANGUAGE[code].name;
}

export function colourName(t: Messages, name: Colours | typeof AUTOMATIC): string {
  return name === AUTOMATIC ? t.settings.automatic : t.settings.colourNames[name];
}

/** Undefined if the time zone is unknown. */
export async function readPreferences({
  language,
  timezone,
  colours,
}: Partial<TypedPreferences>): Promise<ReadPreferences | undefined> {
  const changes = {
    language: language === AUTOMATIC ? null : language,
    colours: colours === AUTOMATIC ? null : colours,
  };
  if (timezone === undefined) return { changes, zonesInDoubt: [] };
  if (timezone.trim().toLowerCase() === AUTOMATIC) {
    return { changes: { ...changes, timeZone: null }, zonesInDoubt: [] };
  }
  const zones = await findZones(timezone);
  if (zones.length > 1) return { changes, zonesInDoubt: zones };
  return zones[0] ? { changes: { ...changes, timeZone: zones[0] }, zonesInDoubt: [] } : undefined;
}

export function flagIfGiven(value: boolean | undefined): Flag | undefined {
  return value === undefined ? undefined : flag(value);
}

export function isAnyGiven(values: object): boolean {
  return Object.values(values).some((value) => value !== undefined);
}

async function suggest({ now, t }: Context, typed: string): Promise<Choice[]> {
  const zones = (await suggestZones(typed)).slice(0, MAX_CHOICES).map((zone) => ({
    value: zone,
    label: `${zone} (${localTime(now(), zone, t.general.locale)})`,
  }));
  const automatic = { value: AUTOMATIC, label: t.settings.automatic };
  return AUTOMATIC.startsWith(typed.toLowerCase()) ? [automatic, ...zones] : zones;
}
interface WithZone {
  readonly timeZone?: string | null | undefined;
}

/** To be saved with `changes`. The daily word goes by when a zone was set: see `playersDay`. */
export function zoneChange(
  saved: WithZone,
  { timeZone = saved.timeZone }: WithZone,
  now: number,
): { timeZoneSetAt?: number } {
  return timeZone === saved.timeZone ? {} : { timeZoneSetAt: now };
}
