import type { Translation } from '../en/messages.ts';
import { count, letters } from './grammar.ts';

export const alt: Translation['alt'] = {
  marks: { correct: 'en su lugar', present: 'en otro lugar', absent: 'no está' },
  row: (number, tiles) => `Fila ${number}: ${tiles}.`,
  shortRows: (rows) =>
    `Filas, con + si está en su lugar, ? si está en otro y - si no está: ${rows}.`,
  grid: (rows, width) =>
    `Una cuadrícula con ${count(rows, 'intento', 'intentos')} de ${letters(width)}.`,
  board: (used, turns, width) =>
    `Un tablero para una palabra de ${letters(width)}. Intentos usados: ${used} de ${turns}.`,
  absentLetters: (absent) => `No están en la palabra: ${absent}.`,
};
