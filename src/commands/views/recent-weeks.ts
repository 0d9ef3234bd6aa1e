import { DAY, weeksUpTo } from '../../core/calendar.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Weeks } from '../../render/weeks.ts';

/** A calendar that ends today, with whatever `entryOn` finds for each day. */
export function recentWeeks<Entry>(
  t: Messages,
  { today, count }: { today: number; count: number },
  entryOn: (day: number) => Entry | null,
): Weeks<Entry> {
  const weeks = weeksUpTo(today, count);
  const names = new Intl.DateTimeFormat(t.general.locale, { weekday: 'narrow', timeZone: 'UTC' });
  return {
    title: t.stats.lastWeeks(count),
    weekdays: (weeks[0] ?? []).map((day) => names.format(day * DAY)),
    days: weeks
      .flat()
      .filter((day) => day <= today)
      .map(entryOn),
  };
}
