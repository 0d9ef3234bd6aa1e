import { SPACE, THEME } from './theme.ts';
import { type Block, box, caption, columns, space, stack } from './toolkit/index.ts';

export interface Weeks<Entry> {
  readonly title: string;
  /** Monday first. */
  readonly weekdays: readonly string[];
  /** Whole weeks, oldest first, up to today. A day on which nothing happened is null. */
  readonly days: readonly (Entry | null)[];
}

/** A calendar with a line a week. `cell` says how a day with an entry looks. */
export function weeks<Entry>(
  { weekdays, days }: Weeks<Entry>,
  height: number,
  cell: (entry: Entry) => { fill: string; content: Block },
): Block {
  const cells = days.map((entry, index) => {
    const { fill, content } = entry ? cell(entry) : { fill: THEME.backdrop, content: space(0) };
    const border = index === days.length - 1 ? THEME.text : undefined;
    return box(content, { height, fill, border, radius: 7 });
  });
  const layout = { count: weekdays.length, gap: SPACE.tight };
  const names = weekdays.map((name) => caption(name, { align: 'centre' }));
  return stack([columns(names, layout), columns(cells, layout)], { gap: SPACE.tight });
}
