import type { Translation } from '../en/messages.ts';
import { count, letters } from './grammar.ts';

export const alt: Translation['alt'] = {
  marks: { correct: 'no lugar certo', present: 'em outro lugar', absent: 'não tem' },
  row: (number, tiles) => `Linha ${number}: ${tiles}.`,
  shortRows: (rows) =>
    `Linhas, com + para lugar certo, ? para outro lugar e - para não tem: ${rows}.`,
  grid: (rows, width) =>
    `Uma grade com ${count(rows, 'palpite', 'palpites')} de ${letters(width)}.`,
  board: (used, turns, width) =>
    `Um tabuleiro para uma palavra de ${letters(width)}. Tentativas usadas: ${used} de ${turns}.`,
  absentLetters: (absent) => `Não estão na palavra: ${absent}.`,
};
