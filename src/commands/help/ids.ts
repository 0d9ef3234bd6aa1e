import { type Button, button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';

const PAGE_NAMES = [
  'home',
  'alone',
  'together',
  'standings',
  'own',
  'manage',
  'results',
  'lists',
] as const;

export type PageName = (typeof PAGE_NAMES)[number];

export const OPEN_PAGE = customId('help:page', { page: part.oneOf(PAGE_NAMES) });

/** Opens a page of the menu, in private. */
export function pageButton(t: Messages, page: PageName): Button {
  return button(OPEN_PAGE.write({ page }), t.help.pages[page].button);
}
