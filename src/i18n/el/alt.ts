import type { Translation } from '../en/messages.ts';
import { count, letters } from './grammar.ts';

export const alt: Translation['alt'] = {
  marks: { correct: 'σωστό', present: 'αλλού', absent: 'λάθος' },
  row: (number, tiles) => `Σειρά ${number}: ${tiles}.`,
  shortRows: (rows) => `Σειρές, όπου + σημαίνει σωστό, ? αλλού και - λάθος: ${rows}.`,
  grid: (rows, width) =>
    `Πλέγμα με ${count(rows, 'προσπάθεια', 'προσπάθειες')} για λέξη με ${letters(width)}.`,
  board: (used, turns, width) =>
    `Ταμπλό για λέξη ${width} γραμμάτων. Προσπάθειες που έγιναν: ${used} από ${turns}.`,
  absentLetters: (unused) => `Δεν υπάρχουν στη λέξη: ${unused}.`,
};
