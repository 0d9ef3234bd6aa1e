import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const historyImport: Translation['historyImport'] = {
  command: 'Lis l’historique d’un salon et enregistre ses résultats',
  button: 'Importer l’historique',
  channelOption: 'Le salon à lire (celui-ci par défaut)',
  started: (channel) =>
    `Je lis ${channel} et j’indique ici où j’en suis. Seuls les résultats sont gardés.`,
  alreadyRunning: (channel) => `Je suis déjà en train de lire ${channel}.`,
  notVisible: 'Tu ne peux importer qu’un salon dont tu peux voir les anciens messages.',
  needsIntent:
    'Je ne peux pas lire les messages : la personne qui héberge le bot doit activer l’intent Message Content.',
  tally: (scanned, found) =>
    `${count(scanned, 'message lu', 'messages lus')}, ${count(found, 'résultat trouvé', 'résultats trouvés')}`,
  ofGame: (game, amount) => `${game} : ${count(amount, 'résultat')}`,
  skipped: (amount) =>
    `${count(amount, 'résultat non compté', 'résultats non comptés')} (doublon, résultat invalidé, ancienne grille, ou personne exclue, inconnue ou refusant le suivi).`,
  reading: (channel, tally) => `⏳ Import de ${channel} : ${tally} pour l’instant.`,
  done: (channel, tally) => `✅ Import de ${channel} terminé : ${tally}.`,
  refused: (channel, tally) =>
    `⚠️ Import de ${channel} arrêté, car je ne peux plus le lire : ${tally}. Ces résultats sont gardés.`,
};
