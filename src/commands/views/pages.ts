import type { Paging } from '../../core/pages.ts';
import { type Button, button } from '../../discord/controls.ts';
import type { Messages } from '../../i18n/messages.ts';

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
