import type { Translation } from '../en/messages.ts';
import { count, plural, results } from './grammar.ts';

export const fileImport: Translation['fileImport'] = {
  command: 'Añade resultados desde la hoja de cálculo de tu grupo o desde una exportación',
  fileOption: 'Un archivo CSV o un libro de Excel. Verás lo que contiene antes de guardar nada',
  gameOption: 'El juego de la hoja. De una exportación solo se toma este juego',
  undoCommand: 'Quita los resultados de un archivo importado',

  howTo:
    'Envía `/results import` con un archivo en `file`: uno de `/results export`, o un CSV o libro de Excel como este.\n```\nFecha       Ana   Luis\n2026-01-30  4     X\n2026-01-31  3/6   5\n```\nEn vez de fechas sirven los números de puzle. Verás lo que leí antes de guardar nada.',
  tooLarge: (most, megabytes) =>
    `El archivo es demasiado grande. Acepto hasta ${results(most)} y ${megabytes} MB sin comprimir cada vez. Divídelo, por ejemplo por años.`,
  gameOff: (game) => `${game} está desactivado aquí. Actívalo primero con \`/games\`.`,
  noTable:
    'No encontré ninguna tabla en este archivo. Necesita una columna de fechas o números de puzle, y una columna por persona con su nombre arriba.',
  noResults: 'No encontré resultados en este archivo. Comprueba que sea del juego que elegiste.',

  choose: 'Elige',
  whichGame:
    '¿De qué juego es esta hoja?\n-# Si no está en la lista, vuelve a enviar el archivo con la opción `game`.',
  whichSheet: 'Este libro tiene varias tablas. ¿Cuál es la de este juego?',
  allSheets: 'Todas las hojas',
  sheet: (name) => `Hoja: ${name}`,
  whichDate: (cell) => `Estas fechas se pueden leer de varias formas. ¿Qué día es ${cell}?`,
  whichYear: (cell) => `Estas fechas no tienen año. ¿De qué año es ${cell}?`,

  preview: '**¿Está bien así?** Aún no se ha guardado nada.',
  ofGame: (game, amount, days) => `**${game}**: ${results(amount)}, ${days}`,
  otherGames: (games) => count(games, 'juego más', 'juegos más'),
  unknown: '¿quién?',
  leftOut: 'se omite',
  optedOut: (member) => `se omite: ${member} desactivó el registro`,
  erased: (member) => `se omite: ${member} eliminó sus datos`,
  broughtBack: (member) => `${member}, que había eliminado sus datos`,
  page: (first, last, all) => `Nombres ${first} a ${last} de ${all}`,
  unmatched: (names) =>
    `Se ${plural(names, 'omitirá', 'omitirán')} ${count(names, 'nombre', 'nombres')} sin miembro asignado.`,
  erasedNote: 'Elige a alguien que eliminó sus datos solo si quiere recuperar estos resultados.',
  unreadable: (cells) => `No puedo leer ${count(cells, 'celda', 'celdas')}:`,
  causes: {
    date: 'no es una fecha',
    'no-puzzle': 'no hubo puzle ese día',
    score: 'no es una puntuación de este juego',
    game: 'este servidor no registra ese juego',
    player: 'falta quién jugó',
    conflict: 'difiere de una fila anterior, que se conserva',
  },
  skipped: 'Se omiten por ser totales, notas u otros juegos:',
  names: 'Nombres, con sus resultados y su miembro:',
  whoIs: (name) => `¿Quién es ${name}?`,
  pickMember: 'Elige a la persona',
  notAPlayer: 'Elige a una persona que sea miembro de este servidor.',
  importButton: 'Importar',
  leaveOutButton: 'Omitir',
  moreButton: 'Más nombres',
  detailsButton: 'Detalles',
  details: 'En el archivo están los nombres y las celdas que no tomé.',
  detailsAlt: 'Los nombres y las celdas que no se tomaron',
  previewGone: 'Esta vista previa expiró. Vuelve a enviar el archivo con `/results import`.',

  busy: 'Aquí se está añadiendo o deshaciendo otra importación. Inténtalo cuando termine.',
  nothingNew: 'No cambió nada: este archivo no añade ningún resultado a los ya importados.',
  started: (amount) => `Importando ${results(amount)}. Un mensaje aquí muestra el progreso.`,
  settling: (amount, percent) => `Importando ${results(amount)}: ${percent}%`,
  done: (amount) => `Importé ${results(amount)} de un archivo.`,
  outranked: (amount) =>
    `En ${results(amount)} prevalece lo que publicó la persona o decidió la moderación.`,
  abandoned: 'Una importación se interrumpió y no se guardó nada. Vuelve a enviar el archivo.',

  undoButton: 'Deshacer',
  importOf: (amount, moment) => `${results(amount)}, importación del ${moment}`,
  confirmUndo: (what) =>
    `¿Deshacer esta importación?\n**${what}**\n-# Lo que publicó cada persona se conserva.`,
  confirmUndoButton: 'Sí, deshacer',
  nothingToUndo: 'No hay ninguna importación que deshacer.',
  undoStarted: (amount) => `Quitando ${results(amount)} de las tablas.`,
  undoing: (amount, percent) => `Deshaciendo la importación de ${results(amount)}: ${percent}%`,
  undone: (amount) => `Se deshizo la importación de ${results(amount)}.`,
};
