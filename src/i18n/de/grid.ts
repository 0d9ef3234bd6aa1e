import type { Translation } from '../en/messages.ts';

export const grid: Translation['grid'] = {
  command: 'Zeichne ein Wordle-Raster als Bild',
  wordOption: 'Die Lösung. Andere sehen deine Optionen: Lass sie weg für ein privates Formular',
  guessesOption: 'Die Versuche, getrennt durch Leerzeichen, Kommas, Semikolons oder Zeilenumbrüche',
  fileOption: 'Eine Textdatei mit den Versuchen, statt sie einzutippen',
  lettersOption: 'Die Buchstaben zeigen (Standard: aus)',
  contrastOption: 'Kontrastreiche Farben verwenden',
  sizeOption: 'Die Größe eines Felds in Pixeln (Standard: 72)',
  spacingOption: 'Der Abstand der Felder in Pixeln (Standard: 8)',
  formTitle: 'Raster zeichnen',
  wordLabel: 'Das Wort',
  guessesLabel: 'Die Versuche',
  guessesHint: 'Getrennt durch Leerzeichen, Kommas, Semikolons oder Zeilenumbrüche',
  refused: (cause) => `Das kann ich nicht zeichnen: ${cause}.`,
  noGuesses: 'Es gibt keine Versuche. Gib sie in `guesses` ein oder häng mit `file` eine Datei an',
  twoSources: 'Gib entweder `guesses` oder `file` an, nicht beides',
  wordNotLetters: 'Das Wort darf nur Buchstaben enthalten',
  wordTooLong: (length, limit) => `Das Wort hat ${length} Buchstaben, erlaubt sind ${limit}`,
  tooManyGuesses: (amount, limit) => `Es sind ${amount} Versuche, erlaubt sind ${limit}`,
  guessNotLetters: (number) => `Versuch ${number} enthält nicht nur Buchstaben`,
  guessLength: (number, got, wanted) =>
    `Versuch ${number} hat ${got} Buchstaben, das Wort hat ${wanted}`,
  missingLetter: (letter) =>
    `Meiner Schrift fehlt der Buchstabe ${letter}. Sie kann Lateinisch, Griechisch und Kyrillisch, oder du schaltest \`letters\` aus`,
  tooManyPixels: (width, height, millions) =>
    `Das Bild hätte ${width} mal ${height} Pixel, erlaubt sind ${millions} Millionen Pixel. Verringere \`size\` oder \`spacing\``,
  fileTooLarge: (kilobytes) => `Die Datei ist größer als ${kilobytes} KB`,
  fileUnavailable: 'Die Datei ließ sich nicht herunterladen. Bitte häng sie noch mal an',
  fileNotText: 'Die Datei ist keine Textdatei. Speichere sie als reinen Text (UTF-8)',
};
