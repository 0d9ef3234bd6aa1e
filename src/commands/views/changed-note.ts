import { subtext } from 'discord.js';
import { weeksUpTo } from '../../core/calendar.ts';
import type { Puzzle } from '../../core/dailies/index.ts';
import type { Messages } from '../../i18n/messages.ts';
import { puzzleTitle } from '../../i18n/scores.ts';

const MAX_NAMED = 3;

/**
 * Names the changed scores in a calendar of recent weeks, whose days are too small for a mark.
 * Empty if there are none.
 */
export function changedNote(
  t: Messages,
  { today, weeks }: { today: number; weeks: number },
  results: readonly (Puzzle & { readonly changed: boolean })[],
  owner?: string,
): string {
  const firstDay = weeksUpTo(today, weeks)[0]?.[0] ?? today;
  const changed = results.filter(({ day, changed }) => changed && day >= firstDay);
  if (changed.length === 0) return '';
  const newest = changed.toSorted((a, b) => b.day - a.day).slice(0, MAX_NAMED);
  const titles = newest.map((result) => puzzleTitle(t, result));
  if (changed.length > MAX_NAMED) titles.push(t.general.andMore(changed.length - MAX_NAMED));
  const label = `✏️ ${t.dailies.changed}${owner ? ` (${owner})` : ''}`;
  return subtext(t.general.labelled(label, titles.join(' · ')));
}
