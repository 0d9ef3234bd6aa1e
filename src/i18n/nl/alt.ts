import type { Translation } from '../en/messages.ts';
import { count, letters } from './grammar.ts';

export const alt: Translation['alt'] = {
  marks: { correct: 'goed', present: 'elders', absent: 'fout' },
  row: (number, tiles) => `Rij ${number}: ${tiles}.`,
  shortRows: (rows) => `Rijen, met + voor goed, ? voor elders en - voor fout: ${rows}.`,
  grid: (rows, width) =>
    `Een raster met ${count(rows, 'poging', 'pogingen')} van ${letters(width)}.`,
  board: (used, turns, width) =>
    `Een bord voor een woord van ${width} letters, met ${used} van de ${turns} pogingen gebruikt.`,
  absentLetters: (unused) => `Niet in het woord: ${unused}.`,
};
