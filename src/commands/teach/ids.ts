import { inBatches } from '../../core/batches.ts';
import { type Button, button, type Row } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { UntrackedGame } from '../kit/untracked-games.ts';

export const MOST_OFFERED = 12;
const BUTTONS_A_ROW = 3;

export const FIND_MORE = customId('teach:find', {});
export const TRACK = customId('teach:track', { channelId: part.text, id: part.text });

// The controls of a preview.
const ofDraft = { draftId: part.text };
export const CHOOSE_SCORE = customId('teach:score', ofDraft);
export const TURN_AROUND = customId('teach:better', { ...ofDraft, lowerWins: part.boolean });
export const ASK_NAME = customId('teach:ask-name', ofDraft);
export const NAME = customId('teach:name', ofDraft);
export const SAVE = customId('teach:save', ofDraft);

/** Has a manager shown the games that the group pastes and the server does not track. */
export function findMoreButton(t: Messages): Button {
  return button(FIND_MORE.write({}), t.teach.findButton);
}

/** For up to `MOST_OFFERED` games, a button each that opens its preview. */
export function trackButtons(games: readonly UntrackedGame[]): Row[] {
  const buttons = games.map(({ name, sample }) => button(TRACK.write(sample), name));
  return inBatches(buttons, BUTTONS_A_ROW);
}
