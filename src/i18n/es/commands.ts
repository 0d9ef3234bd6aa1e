import type { Translation } from '../en/messages.ts';

export const commands: Translation['commands'] = {
  wordle: 'Juega la palabra del día, dibuja cuadrículas y mira la clasificación',
  results: 'Importa, corrige o exporta los resultados de este servidor',
  season: 'Compite durante una temporada, con un podio al final',
  words: 'Gestiona las listas de palabras de este servidor',
  hangman: 'Juega al ahorcado con el canal',
  language: 'El idioma de la palabra',
  length: 'El número de letras (5 por defecto)',
};
