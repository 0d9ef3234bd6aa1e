import { type Button, button } from '../../discord/controls.ts';
import type { Messages } from '../../i18n/messages.ts';

interface Paging {
  /** From 1. */
  readonly page: number;
  readonly pages: number;
}

/** The page nearest to the one asked for, as a list can shrink while its buttons are up. */
export function pageOf<Item>(
  items: readonly Item[],
  size: number,
  asked: number,
): Paging & { readonly shown: Item[] } {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const page = Math.max(1, Math.min(asked, pages));
  return { page, pages, shown: items.slice((page - 1) * size, page * size) };
}

/** Back and Next, or nothing for a single page. */
export function turnButtons(
  t: Messages,
  { page, pages }: Paging,
  idOf: (page: number) => string,
): Button[] {
  if (pages <= 1) return [];
  return [
    { ...button(idOf(page - 1), t.leaderboard.previousButton), disabled: page === 1 },
    { ...button(idOf(page + 1), t.leaderboard.nextButton), disabled: page === pages },
  ];
}
