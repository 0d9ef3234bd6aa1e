import { weeksUpTo } from '../../core/calendar.ts';
import { dateText } from '../../i18n/formats.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Weeks } from '../../render/weeks.ts';

/** A calendar that ends today, with whatever `entryOn` finds for each day. */
export function recentWeeks<Entry>(
  t: Messages,
  { today, count }: { today: number; count: number },
  entryOn: (day: number) => Entry | null,
): Weeks<Entry> {
  const weeks = weeksUpTo(today, count);
  return {
    title: t.stats.lastWeeks(count),
    weekdays: (weeks[0] ?? []).map((day) => dateText(t, day, { weekday: 'narrow' })),
    days: weeks
      .flat()
      .filter((day) => day <= today)
      .map(entryOn),
  };
}
