import type { Translation } from '../en/messages.ts';

export const challenge: Translation['challenge'] = {
  command: 'Gib ein Wort vor, für das die anderen einen Tag Zeit haben',
  formTitle: 'Challenge starten',
  wordLabel: (min, max) => `Ein Wort mit ${min} bis ${max} Buchstaben`,
  wordHint: 'Wer mitspielt, sieht es nach dem eigenen Spiel, alle anderen am Ende der Challenge',
  badLength: (got, min, max) =>
    `Das hat ${got} Buchstaben, eine Challenge braucht ${min} bis ${max}.`,
  badLetters: 'Nimm nur Buchstaben, entweder lateinische oder griechische.',
  title: (name) => `${name} fordert euch heraus`,
  invitation: (length, language) => `Finde das Wort: ${length} Buchstaben, ${language}.`,
  unlisted: 'Es steht nicht in der Wortliste, ist also vielleicht ein Name oder Slang.',
  closes: (when) => `Endet ${when}.`,
  closed: 'Diese Challenge ist beendet.',
  noTakers: 'Niemand hat gespielt.',
  set: 'Deine Challenge steht im Kanal. Sie endet in einem Tag.',
  ownWord: 'Das Wort ist von dir, du kannst es also nicht spielen.',
  closedTitle: (name) => `Die Challenge von ${name} ist beendet`,
  tooMany: (most) =>
    `In diesem Kanal laufen schon ${most} Challenges, mehr geht nicht. Beende eine oder warte, bis eine abläuft.`,
  noSecondAttempt:
    'Du hast diese Challenge gestartet oder gespielt, bevor du deine Daten gelöscht hast. Darum kannst du sie jetzt nicht spielen.',
  anotherButton: 'Neue Challenge',
  closeButton: 'Beenden',
  pictureTitle: 'Challenge',
  hintLabel: 'Ein Hinweis für alle',
  hintTells: 'Der Hinweis enthält das Wort selbst, und alle würden es sehen.',
};
