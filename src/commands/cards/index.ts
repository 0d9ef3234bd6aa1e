import { HOUR } from '../../core/calendar.ts';
import { missingInChannel } from '../../discord/permissions.ts';
import type { App } from '../../services/app.ts';
import { addCard, findCard, hasCard, isShownAlready, outdateCards } from '../../store/cards.ts';
import type { ResultMessage } from '../../store/ledger/messages.ts';
import { resultsOfMessage } from '../../store/results.ts';
import { loadServer } from '../../store/servers.ts';
import type { Feature } from '../kit/feature.ts';
import { fingerprintOf } from '../views/result-card.ts';
import { cardSource } from './source.ts';

/** An older paste gets no first card, as it has scrolled out of sight. */
const NEW_PASTE_MS = HOUR;

/** Answers pastes with their picture, and keeps every card of a paste in step with it. */
export const cards: Feature = {
  prepare(app) {
    app.results.follow({ name: 'cards', onMessage: (message) => follow(app, message) });
  },
  tick: (app) => app.live.refreshOutdated(cardSource(app)),
};

/** Only notes what has to be drawn. Each card is then sent on its own, and waits for no other. */
async function follow(app: App, message: ResultMessage): Promise<void> {
  const { db, flood, live, now } = app;
  const { id, guildId, channelId } = message;
  if (channelId === null) return;
  const isWanted = !(await findCard(db, id)) && (await mayGetCard(app, message, channelId));
  if (!isWanted && !(await hasCard(db, id))) return;

  const results = await resultsOfMessage(db, id);
  const fingerprint = fingerprintOf(results);
  const card = { id, pasteId: id, guildId, channelId, fingerprint };
  const userId = results.find(({ counts }) => counts)?.player.id;
  const isNew = isWanted && userId && !(await isShownAlready(db, card, { guildId, userId }));
  if (isNew && flood.admits(userId, 1)) {
    await addCard(db, { ...card, posting: 0, redrawAt: now() });
    live.refresh(cardSource(app), card);
  }
  for (const cardId of await outdateCards(db, id, fingerprint, now())) {
    live.refresh(cardSource(app), { id: cardId, guildId });
  }
}

async function mayGetCard(
  { client, db, now }: App,
  { guildId, live, sentAt, recapLocalTime }: ResultMessage,
  channelId: string,
): Promise<boolean> {
  const isNewPaste = live === 1 && recapLocalTime === null && now() - sentAt < NEW_PASTE_MS;
  if (!isNewPaste || !(await loadServer(db, guildId)).cards) return false;
  return missingInChannel(client, channelId, 'reply').length === 0;
}
