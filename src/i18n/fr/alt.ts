import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const alt: Translation['alt'] = {
  marks: { correct: 'bien placé', present: 'mal placé', absent: 'absent' },
  row: (number, tiles) => `Ligne ${number} : ${tiles}.`,
  shortRows: (rows) =>
    `Lignes, avec + pour bien placé, ? pour mal placé et - pour absent : ${rows}.`,
  grid: (rows, width) => `Une grille de ${count(rows, 'essai')} de ${count(width, 'lettre')}.`,
  board: (used, turns, width) =>
    `Une grille pour un mot de ${width} lettres, avec ${count(used, 'essai joué', 'essais joués')} sur ${turns}.`,
  absentLetters: (letters) => `Pas dans le mot : ${letters}.`,
};
