import type { Translation } from '../en/messages.ts';
import { letters } from './grammar.ts';

export const challenge: Translation['challenge'] = {
  command: 'Kies een woord dat de anderen binnen een dag moeten raden',
  formTitle: 'Daag de anderen uit',
  wordLabel: (min, max) => `Een woord van ${min} tot ${max} letters`,
  wordHint: 'De anderen zien het pas als ze klaar zijn of als de uitdaging sluit',
  badLength: (got, min, max) =>
    `Je hebt ${letters(got)} getypt, maar voor een uitdaging moeten het er ${min} tot ${max} zijn.`,
  badLetters: 'Gebruik alleen letters: allemaal Latijnse, of allemaal Griekse.',
  title: (name) => `${name} daagt jullie uit`,
  invitation: (length, language) => `Raad het woord: ${length} letters, ${language}.`,
  unlisted: 'Het staat niet in de woordenlijst, dus misschien is het een naam of spreektaal.',
  closes: (when) => `Sluit ${when}.`,
  closed: 'Deze uitdaging is gesloten.',
  noTakers: 'Niemand heeft gespeeld.',
  set: 'Je uitdaging staat in het kanaal en sluit over een dag.',
  ownWord: 'Jij hebt dit woord gekozen, dus je kunt niet meespelen.',
  closedTitle: (name) => `De uitdaging van ${name} is gesloten`,
  tooMany: (most) =>
    `In dit kanaal staan al ${most} uitdagingen open, en meer kan niet. Sluit er een of wacht tot er een afloopt.`,
  noSecondAttempt:
    'Je hebt deze uitdaging bedacht of gespeeld voordat je je gegevens wiste, dus je kunt niet meer meedoen.',
  anotherButton: 'Zelf uitdagen',
  closeButton: 'Sluiten',
  pictureTitle: 'Uitdaging',
  hintLabel: 'Een hint voor iedereen',
  hintTells: 'In de hint staat het woord zelf, en dat zou iedereen zien.',
};
