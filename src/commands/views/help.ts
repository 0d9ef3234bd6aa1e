import type { Colours } from '../../core/wordle/scoring.ts';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import { ACCENT } from './presentation.ts';

export function helpEmbed(t: Messages, colours: Colours): View['embed'] {
  const { daily, channel, results, own } = t.help.sections;
  const value = `${daily.value}\n${t.help.legend[colours]}`;
  return { color: ACCENT.open, fields: [{ ...daily, value }, channel, results, own] };
}
