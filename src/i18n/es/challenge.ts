import type { Translation } from '../en/messages.ts';
import { letters } from './grammar.ts';

export const challenge: Translation['challenge'] = {
  command: 'Elige una palabra para que el resto la adivine en un día',
  formTitle: 'Lanzar un desafío',
  wordLabel: (min, max) => `Una palabra de ${min} a ${max} letras`,
  wordHint: 'Cada persona la ve al terminar su partida, y todo el mundo al cerrarse el desafío',
  badLength: (got, min, max) =>
    `Eso tiene ${letters(got)}, y un desafío necesita de ${min} a ${max}.`,
  badLetters: 'Usa solo letras, todas latinas o todas griegas.',
  title: (name) => `${name} lanzó un desafío`,
  invitation: (length, language) => `Adivina la palabra: ${letters(length)}, ${language}.`,
  unlisted: 'No está en la lista de palabras, así que puede ser un nombre o jerga.',
  closes: (when) => `Se cierra ${when}.`,
  closed: 'Este desafío ya se cerró.',
  noTakers: 'Nadie ha jugado.',
  set: 'Tu desafío ya está en el canal. Se cierra en un día.',
  ownWord: 'Tú elegiste esta palabra, así que no puedes jugarla.',
  closedTitle: (name) => `Se cerró el desafío de ${name}`,
  tooMany: (most) =>
    `Este canal ya tiene ${most} desafíos abiertos, el máximo. Cierra uno o espera a que termine alguno.`,
  noSecondAttempt:
    'Lanzaste o jugaste este desafío antes de eliminar tus datos, así que ya no puedes jugarlo.',
  anotherButton: 'Lanzar un desafío',
  closeButton: 'Cerrar',
  pictureTitle: 'Desafío',
  hintLabel: 'Una pista para todo el mundo',
  hintTells: 'La pista contiene la palabra, y todo el mundo la vería.',
};
