import { inlineCode } from 'discord.js';
import { button, MAX_BUTTONS } from '../../discord/controls.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import type { View } from '../../discord/view.ts';
import type { Context } from '../kit/context.ts';
import { isFixedOffset, localTime } from './time-zones/index.ts';
import { cityOf } from './time-zones/names.ts';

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
