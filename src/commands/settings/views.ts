import { inlineCode } from 'discord.js';
import { type Button, button, MAX_BUTTONS } from '../../discord/controls.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import type { View } from '../../discord/view.ts';
import type { Flag } from '../../store/tables.ts';
import type { Context } from '../kit/context.ts';
import { ACCENT } from '../views/presentation.ts';
import { AUTOMATIC, languageName, type Preferences } from './preferences.ts';
import { isFixedOffset, localTime } from './time-zones/index.ts';
import { cityOf } from './time-zones/names.ts';

interface Overview {
  readonly title: string;
  readonly command: string;
  readonly preferences: Preferences;
  readonly others: readonly (readonly [name: string, value: string | Flag])[];
  readonly notes: readonly string[];
  readonly buttons?: readonly Button[];
}

/** One setting a line: a phone stacks an embed's fields, which would take two screens. */
export function overviewOf({ t: messages }: Context, overview: Overview): View {
  const t = messages.settings;
  const { language, timeZone, colours } = overview.preferences;
  const settings = [
    [t.language, languageName(messages, language ?? AUTOMATIC)],
    [t.timeZone, timeZone ? inlineCode(timeZone) : t.automatic],
    [t.colours, colours ? t.colourNames[colours] : t.automatic],
    ...overview.others,
  ] as const;
  const lines = settings.map(
    ([name, value]) => `${name}: ${typeof value === 'string' ? value : value ? t.on : t.off}`,
  );
  return {
    content: overview.notes.join('\n'),
    embed: {
      title: overview.title,
      color: ACCENT.open,
      description: lines.join('\n'),
      footer: { text: t.howTo(overview.command) },
    },
    buttons: overview.buttons,
  };
}

/** Confirms a change, and a new time zone with the time that it is there. */
export function confirmation({ now, t }: Context, timeZone: string | null | undefined): string {
  if (!timeZone) return t.settings.saved;
  const time = localTime(now(), timeZone, t.general.locale);
  const sentences = [t.settings.saved, t.settings.localTime(time, inlineCode(timeZone))];
  return [...sentences, ...(isFixedOffset(timeZone) ? [t.settings.fixedOffset] : [])].join(' ');
}

export function zoneQuestion(
  { now, t }: Context,
  pick: CustomId<{ zone: string }>,
  zones: readonly string[],
  hasSavedTheRest: boolean,
): View {
  return {
    content: [t.settings.whichZone, ...(hasSavedTheRest ? [t.settings.restSaved] : [])].join(' '),
    buttons: zones
      .slice(0, MAX_BUTTONS)
      .map((zone) =>
        button(
          pick.write({ zone }),
          `${cityOf(zone)} · ${localTime(now(), zone, t.general.locale)}`,
        ),
      ),
  };
}
