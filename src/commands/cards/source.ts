import { GAME_IDS } from '../../core/dailies/index.ts';
import type { View } from '../../discord/view.ts';
import type { App } from '../../services/app.ts';
import type { LiveSource } from '../../services/live/source.ts';
import { type CardRow, findCard, outdatedCards, saveCardDelivery } from '../../store/cards.ts';
import { loadPlayer } from '../../store/players.ts';
import { resultsOfMessage } from '../../store/results.ts';
import { loadServer } from '../../store/servers.ts';
import { serverMessages } from '../kit/context.ts';
import { cardView } from '../views/result-card.ts';

/** The cards of pastes as live messages. */
export function cardSource(app: App): LiveSource<CardRow> {
  const { db } = app;
  return {
    name: 'card',
    load: (id) => findCard(db, id),
    outdated: () => outdatedCards(db),
    save: (card, delivery) => saveCardDelivery(db, card, delivery),
    view: (card) => viewOf(app, card),
    staysDeleted: () => true,
    replyTo: (card) => card.pasteId,
  };
}

async function viewOf(app: App, card: CardRow): Promise<View | undefined> {
  const { db } = app;
  const results = await resultsOfMessage(db, card.pasteId);
  const person = results[0]?.player;
  if (!person) return undefined;
  results.sort((a, b) => GAME_IDS.indexOf(a.game) - GAME_IDS.indexOf(b.game));
  const server = await loadServer(db, card.guildId);
  const colours =
    card.colours ?? server.colours ?? (await loadPlayer(db, person.id)).colours ?? 'normal';
  return cardView(app, serverMessages(app, server), { person, results, colours });
}
