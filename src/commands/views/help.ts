import type { Colours } from '../../core/wordle/scoring.ts';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import { pageButton } from '../help/ids.ts';
import { setupButton } from '../settings/ids.ts';
import { playButton } from '../solo/ids.ts';
import { ACCENT } from './presentation.ts';

/** The menu's first page. Two buttons are what fits side by side on a phone. */
export function homeView(
  t: Messages,
  colours: Colours,
  { isManager = false, readsChat = true } = {},
): View {
  const { daily } = t.help.pages.home;
  const pasted = readsChat ? t.help.pages.home.pasted : t.settings.withoutChat;
  return {
    embed: { color: ACCENT.open, description: `${daily}\n${t.help.legend[colours]}\n\n${pasted}` },
    rows: [
      [playButton(t)],
      [pageButton(t, 'alone'), pageButton(t, 'together')],
      [pageButton(t, 'standings'), pageButton(t, 'own')],
      isManager ? [setupButton(t), pageButton(t, 'manage')] : [],
    ],
  };
}
