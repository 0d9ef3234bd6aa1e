import { isDeepStrictEqual } from 'node:util';
import { HOUR } from '../../core/calendar.ts';
import { missingInChannel } from '../../discord/permissions.ts';
import type { App } from '../../services/app.ts';
import type { Drawing } from '../../services/live/standing.ts';
import type { ResultMessage } from '../../store/ledger/messages.ts';
import { claimsInSlot } from '../../store/ledger/slots.ts';
import { loadPlayer } from '../../store/players.ts';
import { type ClaimedResult, resultsOfMessage } from '../../store/results.ts';
import { loadServer } from '../../store/servers.ts';
import {
  addStandingMessage,
  findStandingMessage,
  type StandingMessage,
} from '../../store/standing-messages.ts';
import type { Db } from '../../store/tables.ts';
import { serverMessages } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { cardView } from '../views/result-card.ts';

/** An older paste gets no first card, as it has scrolled out of sight. */
const NEW_PASTE_MS = HOUR;

/** Answers pastes with their picture, and draws every card that follows a paste. */
export const cards: Feature = {
  prepare(app) {
    app.standing.define('card', (card) => draw(app, card));
    app.results.follow({
      name: 'cards',
      wants: (server) => server.cards === 1,
      onMessage: (message) => addCard(app, message),
    });
  },
};

/** Only adds the row, which has its paste's id. Each card is sent on its own, and waits for no other. */
async function addCard(app: App, message: ResultMessage): Promise<void> {
  const { client, db, flood, now, standing } = app;
  const { id, guildId, channelId, live, sentAt, recapLocalTime } = message;
  const isNewPaste = live === 1 && recapLocalTime === null && now() - sentAt < NEW_PASTE_MS;
  if (!isNewPaste || missingInChannel(client, channelId, 'reply').length > 0) return;
  const results = await resultsOfMessage(db, id);
  const userId = results.find(({ counts }) => counts)?.player.id;
  if (!userId || (await isShownAlready(db, message, results)) || !flood.admits(userId, 1)) return;
  const card = { id, kind: 'card', guildId, channelId, pasteId: id, userId } as const;
  await addStandingMessage(db, { ...card, redrawAt: now() });
  standing.refresh(card);
}

/** Whether this paste or another of the player's in the channel has a card of just these results. */
async function isShownAlready(
  db: Db,
  { guildId, channelId }: ResultMessage,
  results: readonly ClaimedResult[],
): Promise<boolean> {
  const [first] = results;
  const rivals = first
    ? await claimsInSlot(db, { ...first, game: first.game.id, guildId, userId: first.player.id })
    : [];
  const shown = (claimed: readonly ClaimedResult[]): unknown[] =>
    claimed.map(({ counts, changed, ...result }) => result);
  for (const { messageId } of rivals) {
    if ((await findStandingMessage(db, messageId))?.channelId !== channelId) continue;
    if (isDeepStrictEqual(shown(await resultsOfMessage(db, messageId)), shown(results)))
      return true;
  }
  return false;
}

async function draw(app: App, card: StandingMessage): Promise<Drawing> {
  const { db } = app;
  const results = card.pasteId ? await resultsOfMessage(db, card.pasteId) : [];
  const person = results[0]?.player;
  if (!person) return {};
  const order = app.catalogues.of(card.guildId).games.map(({ id }) => id);
  results.sort((a, b) => order.indexOf(a.game.id) - order.indexOf(b.game.id));
  const server = await loadServer(db, card.guildId);
  const colours =
    card.colours ?? server.colours ?? (await loadPlayer(db, person.id)).colours ?? 'normal';
  const painter = { faces: app.faces, worker: app.worker.for({ guildId: card.guildId }) };
  const t = serverMessages(app, server);
  return { view: await cardView(painter, t, { person, results, colours }) };
}
