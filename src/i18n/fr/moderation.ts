import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const moderation: Translation['moderation'] = {
  voidCommand: 'Retire un résultat de quelqu’un des classements de ce serveur',
  excludeCommand: 'Exclus quelqu’un des classements de ce serveur',
  restoreCommand: 'Lève l’exclusion de quelqu’un et rétablis ses résultats invalidés',
  exportCommand: 'Récupère les résultats de ce serveur en fichier CSV',
  playerOption: 'La personne',
  gameOption: 'Le jeu',
  dayOption: 'La date de la grille (AAAA-MM-JJ) ou son numéro (celle du jour par défaut)',
  yearOption: 'Seulement cette année-là (tout par défaut)',
  today: 'aujourd’hui',
  yesterday: 'hier',
  unknownGame: (typed) =>
    `Je ne sais pas quel jeu est « ${typed} ». Choisis-en un dans la liste qui s’affiche quand tu écris.`,
  badDay:
    'Je ne comprends pas ce jour. Donne une date comme `2026-10-31`, ou le numéro de la grille.',
  nothingToVoid: (name, puzzle) => `${name} n’a pas de résultat qui compte ici pour ${puzzle}.`,
  latestIs: (puzzle, date) => `Son dernier est ${puzzle} : utilise \`day:${date}\`.`,
  voided: (name, puzzle, score) =>
    `Résultat invalidé pour ${name} : ${puzzle}, ${score}. Le recoller n’y changera rien. \`/results restore\` le rétablit.`,
  excluded: (name) =>
    `${name} ne figure plus dans les classements de ce serveur, résultats passés et futurs compris. \`/results restore\` annule cela.`,
  readmitted: (name) => `${name} est de retour dans les classements de ce serveur.`,
  unvoided: (name, amount) =>
    `${count(amount, 'résultat rétabli', 'résultats rétablis')} pour ${name}.`,
  nothingToRestore: (name) => `${name} n’a ni exclusion ni résultat invalidé.`,
  exported: (amount) => `Ce fichier contient ${count(amount, 'résultat')}.`,
  exportAlt: 'Les résultats de ce serveur en CSV',
  exportTooLarge: (amount) =>
    `Un fichier de ${count(amount, 'résultat')} est trop gros pour Discord. Exporte une année à la fois avec \`year\`.`,
};
