import type { Translation } from '../en/messages.ts';

export const commands: Translation['commands'] = {
  wordle: 'Raad het woord van de dag, teken rasters en bekijk de stand',
  results: 'Importeer, corrigeer of exporteer de resultaten van deze server',
  season: 'Strijd een seizoen lang, met een podium aan het eind',
  words: 'Beheer de eigen woordenlijsten van deze server',
  hangman: 'Speel galgje met het kanaal',
  language: 'De taal van het woord',
  length: 'Het aantal letters (standaard 5)',
};
