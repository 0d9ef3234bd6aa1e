import type { Translation } from '../en/messages.ts';
import { count, results } from './grammar.ts';

export const moderation: Translation['moderation'] = {
  voidCommand: 'Anula un resultado de alguien en las tablas de este servidor',
  excludeCommand: 'Deja a alguien fuera de las tablas de este servidor',
  restoreCommand: 'Deshace la exclusión y las anulaciones de alguien',
  exportCommand: 'Descarga los resultados de este servidor en un archivo CSV',
  playerOption: 'La persona',
  gameOption: 'El juego',
  dayOption: 'La fecha del puzle como AAAA-MM-DD, o su número (el de hoy por defecto)',
  yearOption: 'Solo este año (todo por defecto)',
  today: 'hoy',
  yesterday: 'ayer',
  unknownGame: (typed) =>
    `No sé qué juego es “${typed}”. Elige uno de la lista que aparece al escribir.`,
  badDay: 'No entiendo ese día. Indica una fecha como `2026-10-31` o el número del puzle.',
  nothingToVoid: (name, puzzle) => `${name} no tiene un resultado de ${puzzle} que cuente aquí.`,
  latestIs: (puzzle, date) => `Su último resultado es de ${puzzle}: usa \`day:${date}\`.`,
  voided: (name, puzzle, score) =>
    `Resultado de ${name} anulado: ${puzzle}, ${score}. Pegarlo otra vez no cambia nada. \`/results restore\` lo deshace.`,
  excluded: (name) =>
    `${name} queda fuera de las tablas de este servidor, con sus resultados pasados y futuros. \`/results restore\` lo deshace.`,
  readmitted: (name) => `${name} vuelve a las tablas de este servidor.`,
  unvoided: (name, amount) =>
    `Restauré ${count(amount, 'resultado anulado', 'resultados anulados')} de ${name}.`,
  nothingToRestore: (name) => `${name} no está fuera de las tablas ni tiene resultados anulados.`,
  exported: (amount) => `Este archivo contiene ${results(amount)}.`,
  exportAlt: 'Los resultados de este servidor en CSV',
  exportTooLarge: (amount) =>
    `Un archivo de ${results(amount)} es demasiado grande para Discord. Exporta año por año con \`year\`.`,
};
