import type { Translation } from '../en/messages.ts';

export const commands: Translation['commands'] = {
  wordle: 'Jogue a palavra do dia, desenhe grades e veja a classificação',
  results: 'Importe, corrija ou exporte os resultados deste servidor',
  season: 'Dispute uma temporada, com um pódio no final',
  words: 'Gerencie as listas de palavras deste servidor',
  hangman: 'Jogue forca com o canal',
  language: 'O idioma da palavra',
  length: 'O número de letras (padrão: 5)',
};
