import type { Translation } from '../en/messages.ts';

export const commands: Translation['commands'] = {
  wordle: 'Spiel das Wort des Tages, zeichne Raster und sieh dir die Rangliste an',
  results: 'Importiere, korrigiere oder exportiere die Ergebnisse dieses Servers',
  season: 'Spielt eine Saison lang um die Plätze auf dem Podium',
  words: 'Verwalte die eigenen Wortlisten dieses Servers',
  hangman: 'Spiel Galgenraten mit dem Kanal',
  language: 'Die Sprache des Worts',
  length: 'Die Anzahl der Buchstaben (Standard: 5)',
};
