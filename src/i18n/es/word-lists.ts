import type { Translation } from '../en/messages.ts';
import { count, plural, words } from './grammar.ts';

export const wordLists: Translation['wordLists'] = {
  addCommand: 'Crea una lista con tus propias palabras, o añade palabras a una',
  addNameOption: 'Un nombre nuevo, o la lista que quieres ampliar',
  fileOption: 'Un archivo de texto, CSV, Excel, JSON o Anki. Omítelo para escribir las palabras',
  languageOption: 'Decide qué es una letra, como Ñ o Ä. Omítelo para usar el idioma del servidor',
  showCommand: 'Mira las listas de este servidor, o descarga una',
  showNameOption: 'La lista que quieres descargar en CSV',
  removeCommand: 'Quita una lista de palabras de este servidor',
  removeNameOption: 'La lista que quieres quitar',

  formTitle: 'Añadir palabras',
  nameLabel: 'Nombre de la lista',
  wordsLabel: 'Palabras o frases, una por línea',
  wordsHint: 'Cada palabra puede llevar una pista, así: Tiburón - Un pez temible',

  preview: (amount, name) => `¿Está bien así? **Guardar** añade ${words(amount)} a **${name}**.`,
  nothingToSave: 'Leído así, no hay ninguna palabra para jugar. Prueba otra opción abajo.',
  headerShown: (headings) => `-# Se omite como encabezado: ${headings}`,
  wouldRefuse: (lines) =>
    `Se ${plural(lines, 'omitiría', 'omitirían')} ${count(lines, 'línea', 'líneas')}:`,
  suggested: (language) =>
    `Las letras sugieren ${language}. Revisa el idioma, porque decide qué es una letra.`,
  sheet: (name) => `Hoja: ${name}`,
  separator: (name) => `Separador: ${name}`,
  separators: {
    tab: 'tabulación',
    bar: 'barra vertical |',
    equals: 'signo igual = o flecha →',
    dash: 'raya –',
    semicolon: 'punto y coma ;',
    colon: 'dos puntos :',
    comma: 'coma ,',
    brackets: 'pista entre (paréntesis)',
    slash: 'barra /',
    gap: 'varios espacios',
    symbol: 'otro signo, como ~',
    'first-space': 'primer espacio',
    hyphen: 'guion -',
    space: 'cada espacio',
    'next-line': 'pista en la línea siguiente',
    none: 'ninguno',
  },
  wordColumn: (cells) => `Palabras: ${cells}`,
  allColumns: 'Palabras: todas las columnas',
  hintColumn: (cells) => `Pistas: ${cells}`,
  noHints: 'Sin pistas',
  language: (name) => `Idioma: ${name}`,
  save: 'Guardar',
  skipFirstRow: 'Omitir fila 1',
  playFirstRow: 'Usar fila 1',
  edit: 'Editar',
  previewGone: 'Esta vista previa expiró. Vuelve a usar `/words add`.',

  taken: (amount, hints, name, size) =>
    `Añadí ${words(amount)}${hints > 0 ? `, ${hints} con pista` : ''}. **${name}** tiene ahora ${words(size)}.`,
  howToPlay: (name) => `Para jugar, usa \`/hangman start\` y elige ${name} en \`list\`.`,
  playedIn: (language) => `-# Su idioma es ${language}.`,
  headerSkipped: (line) =>
    `-# Leí la línea ${line} como encabezado y añadí las palabras de debajo.`,
  noneTaken: 'No se añadió ninguna palabra.',
  refused: (lines) => `${count(lines, 'línea rechazada', 'líneas rechazadas')}:`,
  refusedLine: (line, word, cause) => `Línea ${line}, “${word}”: ${cause}`,
  restInFile: 'En el archivo están todas.',
  refusedFile: 'Cada línea rechazada, con su motivo',
  offensive: 'La palabra o su pista pueden ofender, y este servidor no lo permite.',
  repeated: (line) => `Ya está en la línea ${line}.`,

  badName: 'Ponle a la lista un nombre con alguna letra o número.',
  empty: 'Ahí no hay palabras. Pon una palabra o frase en cada línea.',
  tooManyLists: (max) =>
    `Un servidor puede tener ${count(max, 'lista', 'listas')}. Amplía una, o quita alguna con \`/words remove\`.`,
  tooManyEntries: (max) =>
    `En una lista caben ${words(max)}, así que no añadí nada. Repártelas en varias listas.`,
  fileTooLarge: (megabytes) => `El archivo pesa más de ${megabytes} MB.`,
  fileUnavailable: 'No se pudo descargar el archivo. Vuelve a adjuntarlo.',
  fileNotWorkbook:
    'No puedo leer ese libro. Guárdalo como .xlsx sin contraseña, o como “CSV UTF-8”.',
  unpacksTooLarge: (megabytes) =>
    `Sin comprimir, el archivo pesa más de ${megabytes} MB. Guarda solo la hoja de las palabras, como “CSV UTF-8”.`,
  fileNotText:
    'El archivo no es un libro de Excel ni texto en UTF-8 o UTF-16. En Excel, guárdalo como .xlsx o “CSV UTF-8”; en el Bloc de notas, elige la codificación UTF-8.',

  title: 'Listas de palabras del servidor',
  none: 'Aún no hay listas. Crea una con `/words add`.',
  listLine: (name, size, language) => `**${name}**: ${words(size)}, ${language}`,
  limits: (lists, size) => `Hasta ${count(lists, 'lista', 'listas')} de ${words(size)} cada una`,
  listFile: (name) => `Las palabras y pistas de ${name}`,
  unknown: (name) => `No hay ninguna lista llamada ${name}. \`/words show\` las muestra todas.`,
  removed: (name) =>
    `Quité **${name}**. Para recuperarla, guarda este archivo y úsalo con \`/words add\`.`,
};
