import type { Translation } from '../en/messages.ts';
import { count, results } from './grammar.ts';

export const games: Translation['games'] = {
  command: 'Sieh, welche Tagesrätsel dieser Server spielt und welche du heute schon hattest',
  button: 'Spiele',
  title: 'Was dieser Server spielt',
  legend: '✅ heute gespielt · ⬜ noch nicht',
  off: 'aus',
  paste: 'Poste ein Ergebnis im Chat, damit es zählt.',
  teachMore:
    'Fehlt eins? Nutze **Mehr finden** oder **Apps > Spiel erfassen** bei einem geposteten Ergebnis.',
  manage: 'Umbenennen, ausschalten, vergessen…',
  taught: 'Auf diesem Server gelernt',
  builtIn: 'Eingebaut',
  byPlacing: 'Punkte nach Platz',
  addedForms: (forms) => `${count(forms, 'Ergebnisformat', 'Ergebnisformate')} hier hinzugefügt.`,
  isOn: 'Neue Ergebnisse zählen.',
  isOff: 'Ausgeschaltet: Neue Ergebnisse zählen nicht, die bisherigen bleiben.',
  renameButton: 'Umbenennen',
  onButton: 'Einschalten',
  offButton: 'Ausschalten',
  dropFormsButton: 'Formate entfernen',
  forgetButton: 'Vergessen',
  keepButton: 'Behalten',
  backButton: 'Zurück',
  formTitle: 'Spiel umbenennen',
  nameLabel: 'Name',
  forget: (game, amount) =>
    `**${game}** vergessen? Das löscht ${results(amount)} auf diesem Server und lässt sich nicht rückgängig machen.`,
  staysOff: 'Es ist eingebaut und bleibt darum ausgeschaltet in der Liste.',
  forgotten: (game) => `**${game}** ist vergessen, und die Ergebnisse werden gelöscht.`,
  gone: 'Dieses Spiel gibt es auf diesem Server nicht mehr.',
  badName:
    "Ein Name beginnt mit einem Buchstaben oder einer Ziffer und darf auch Leerzeichen und `' & ! ? . , + ( ) -` enthalten.",
  nameTaken: 'So heißt hier schon ein anderes Spiel. Bitte wähl einen anderen Namen.',
  tooManyGames: (most) =>
    `Ein Server kann mir ${most} Spiele beibringen. Lass mich zuerst in \`/games\` eins vergessen.`,
  tooManyForms: (most) =>
    `Ein Spiel kann ${most} zusätzliche Formate haben. Entferne sie zuerst in \`/games\`.`,
};
