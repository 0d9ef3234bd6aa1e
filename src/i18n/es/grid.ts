import type { Translation } from '../en/messages.ts';
import { count, letters } from './grammar.ts';

export const grid: Translation['grid'] = {
  command: 'Dibuja una cuadrícula de Wordle como imagen',
  wordOption:
    'La respuesta. El resto puede ver tus opciones: omítela para usar un formulario privado',
  guessesOption: 'Los intentos, separados por espacios, comas, punto y coma o saltos de línea',
  fileOption: 'Un archivo de texto con los intentos, en vez de escribirlos',
  lettersOption: 'Muestra las letras (desactivado por defecto)',
  contrastOption: 'Usa colores de alto contraste',
  sizeOption: 'El tamaño de una casilla en píxeles (72 por defecto)',
  spacingOption: 'El espacio entre casillas en píxeles (8 por defecto)',
  formTitle: 'Dibujar una cuadrícula',
  wordLabel: 'La palabra',
  guessesLabel: 'Los intentos',
  guessesHint: 'Separados por espacios, comas, punto y coma o saltos de línea',
  refused: (cause) => `No puedo dibujar eso: ${cause}.`,
  noGuesses: 'no hay intentos. Escríbelos en `guesses` o adjunta un archivo en `file`',
  twoSources: 'usa `guesses` o `file`, no ambos',
  wordNotLetters: 'la palabra solo puede tener letras',
  wordTooLong: (got, limit) => `la palabra tiene ${letters(got)} y el límite es ${limit}`,
  tooManyGuesses: (guesses, limit) => `hay ${guesses} intentos y el límite es ${limit}`,
  guessNotLetters: (number) => `el intento ${number} tiene algo que no son letras`,
  guessLength: (number, got, wanted) =>
    `el intento ${number} tiene ${letters(got)} y la palabra tiene ${wanted}`,
  missingLetter: (letter) =>
    `mi fuente no tiene la letra ${letter}. Usa letras latinas, griegas o cirílicas, o desactiva \`letters\``,
  tooManyPixels: (width, height, millions) =>
    `la imagen mediría ${width} por ${height} píxeles y el límite es de ${count(millions, 'millón', 'millones')} de píxeles. Reduce \`size\` o \`spacing\``,
  fileTooLarge: (kilobytes) => `el archivo pesa más de ${kilobytes} KB`,
  fileUnavailable: 'no se pudo descargar el archivo. Vuelve a adjuntarlo',
  fileNotText: 'el archivo no es de texto. Guárdalo como texto sin formato (UTF-8)',
};
