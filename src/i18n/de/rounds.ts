import type { Translation } from '../en/messages.ts';

export const rounds: Translation['rounds'] = {
  started: 'Die Runde läuft. Viel Spaß!',
  alreadyRunning: 'Hier läuft schon eine Runde. Rate einfach mit.',
  over: 'Diese Runde ist vorbei.',
  notYoursToStop: 'Nur wer die Runde gestartet hat oder moderiert, kann sie beenden.',
  stopped: 'Die Runde wurde beendet.',
  stoppedBy: (name) => `${name} hat die Runde beendet.`,
  expired: 'Eine Weile hat niemand geraten, darum ist die Runde vorbei.',
  expires: (when) => `Endet ${when}, wenn niemand rät.`,
  confirmStop: 'Dieses Spiel für alle beenden und das Wort zeigen?',
  confirmStopButton: 'Spiel beenden',
  stopButton: 'Aufgeben',
  nextButton: 'Neue Runde',
  listOption: 'Die Einzelwörter aus einer Liste dieses Servers spielen',
  noSingleWord: (name, min, max) =>
    `Die Liste ${name} hat kein Einzelwort mit ${min} bis ${max} Buchstaben. Wordle nimmt nur die Buchstaben der Sprache der Liste.`,
  noWordOfLength: (name, length) =>
    `Die Liste ${name} hat kein Einzelwort mit ${length} Buchstaben. Lass \`length\` weg, um die anderen zu spielen.`,
  lengthNeedsList: (min, max) =>
    `Meine eigenen Wörter haben ${min} bis ${max} Buchstaben. Für andere Längen brauchst du eine Liste in \`list\`.`,
  cannotPost:
    'Discord lehnt meine Nachrichten hier gerade ab, darum habe ich nichts gestartet. Versuch es in ein paar Minuten noch mal.',
};
