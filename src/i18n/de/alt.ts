import type { Translation } from '../en/messages.ts';
import { guesses } from './grammar.ts';

export const alt: Translation['alt'] = {
  marks: { correct: 'richtig', present: 'woanders', absent: 'falsch' },
  row: (number, tiles) => `Zeile ${number}: ${tiles}.`,
  shortRows: (rows) => `Zeilen, mit + für richtig, ? für woanders und - für falsch: ${rows}.`,
  grid: (rows, width) => `Ein Raster: ${guesses(rows)} mit je ${width} Buchstaben.`,
  board: (used, turns, width) =>
    `Ein Spielfeld für ein Wort mit ${width} Buchstaben, ${used} von ${turns} Versuchen verbraucht.`,
  absentLetters: (unused) => `Nicht im Wort: ${unused}.`,
};
