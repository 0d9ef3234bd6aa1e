import type { Translation } from '../en/messages.ts';

export const commands: Translation['commands'] = {
  wordle: 'Joue au mot du jour, dessine des grilles et vois le classement',
  results: 'Importe, corrige ou exporte les résultats de ce serveur',
  season: 'Dispute une saison, avec un podium à la fin',
  words: 'Gère les listes de mots de ce serveur',
  hangman: 'Joue au pendu avec le salon',
  language: 'La langue du mot',
  length: 'Le nombre de lettres (5 par défaut)',
};
