import { type Button, linkButton } from '../../discord/controls.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Meaning } from '../../words/lexicon.ts';

/** The link holds the word, so it belongs only on a game that is over. */
export function meaningButton(t: Messages, { url }: Meaning): Button {
  return linkButton(url, t.general.meaningButton);
}
