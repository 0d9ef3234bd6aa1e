import type { Translation } from '../en/messages.ts';
import { count, results } from './grammar.ts';

export const games: Translation['games'] = {
  command: 'Mira qué juegos diarios se juegan en este servidor y cuáles jugaste hoy',
  button: 'Juegos',
  title: 'Los juegos de este servidor',
  legend: '✅ jugado hoy · ⬜ aún no',
  off: 'desactivado',
  paste: 'Pega un resultado en el chat para que cuente.',
  teachMore:
    '¿Falta alguno? Usa **Buscar más**, o **Aplicaciones > Registrar este juego** en un resultado pegado.',
  manage: 'Renombrar, desactivar u olvidar…',
  taught: 'Aprendido en este servidor',
  builtIn: 'Integrado',
  byPlacing: 'Puntos por puesto',
  addedForms: (forms) =>
    `${count(forms, 'formato de resultado añadido', 'formatos de resultado añadidos')} aquí.`,
  isOn: 'Los resultados nuevos cuentan.',
  isOff: 'Desactivado: los resultados nuevos no cuentan, y los anteriores se conservan.',
  renameButton: 'Renombrar',
  onButton: 'Activar',
  offButton: 'Desactivar',
  dropFormsButton: 'Quitar formatos',
  forgetButton: 'Olvidar',
  keepButton: 'Conservar',
  backButton: 'Atrás',
  formTitle: 'Renombrar este juego',
  nameLabel: 'Nombre',
  forget: (game, amount) =>
    `¿Olvidar **${game}**? Eso elimina ${results(amount)} de este servidor y no se puede deshacer.`,
  staysOff: 'Es un juego integrado, así que sigue en la lista, desactivado.',
  forgotten: (game) => `Olvidé **${game}** y estoy eliminando sus resultados.`,
  gone: 'Este servidor ya no tiene ese juego.',
  badName:
    "Un nombre empieza con una letra o un dígito, y también puede llevar espacios y `' & ! ? . , + ( ) -`.",
  nameTaken: 'Ya hay otro juego con ese nombre. Elige otro.',
  tooManyGames: (most) =>
    `Un servidor puede enseñarme ${most} juegos. Primero olvida uno en \`/games\`.`,
  tooManyForms: (most) =>
    `Un juego puede tener ${most} formatos añadidos. Primero quítalos en \`/games\`.`,
};
