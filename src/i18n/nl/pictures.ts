import type { Messages } from '../en/index.ts';
import { count, letters } from './grammar.ts';

export const alt: Messages['alt'] = {
  marks: { correct: 'goed', present: 'elders', absent: 'fout' },
  row: (number, tiles) => `Rij ${number}: ${tiles}.`,
  shortRows: (rows) => `Rijen, met + voor goed, ? voor elders en - voor fout: ${rows}.`,
  grid: (rows, width) =>
    `Een raster met ${count(rows, 'poging', 'pogingen')} van ${letters(width)}.`,
  board: (used, turns, width) =>
    `Een bord voor een woord van ${width} letters, met ${used} van de ${turns} pogingen gebruikt.`,
  absentLetters: (unused) => `Niet in het woord: ${unused}.`,
  gallows: (pieces, all) => `De galg, met ${pieces} van de ${all} onderdelen getekend.`,
  gallowsSaved: 'Het poppetje is vrij en staat naast de galg te juichen.',
};

export const grid: Messages['grid'] = {
  formTitle: 'Teken een raster',
  wordLabel: 'Het woord',
  guessesLabel: 'De pogingen',
  guessesHint: "Gescheiden door spaties, komma's, puntkomma's of nieuwe regels",
  refused: (cause) => `Dat kan ik niet tekenen: ${cause}.`,
  noGuesses: 'er zijn geen pogingen. Typ ze bij `guesses` of voeg een bestand toe bij `file`',
  twoSources: 'gebruik `guesses` of `file`, niet allebei',
  wordNotLetters: 'het woord mag alleen uit letters bestaan',
  wordTooLong: (got, limit) => `het woord heeft ${got} letters en het maximum is ${limit}`,
  tooManyGuesses: (guesses, limit) => `het zijn ${guesses} pogingen en het maximum is ${limit}`,
  guessNotLetters: (number) => `in poging ${number} staat een teken dat geen letter is`,
  guessLength: (number, got, wanted) =>
    `poging ${number} heeft ${letters(got)}, maar het woord heeft er ${wanted}`,
  missingLetter: (letter) =>
    `de letter ${letter} zit niet in mijn lettertype. Gebruik Latijnse, Griekse of cyrillische letters, of zet \`letters\` uit`,
  tooManyPixels: (width, height, millions) =>
    `de afbeelding zou ${width} bij ${height} pixels worden en het maximum is ${millions} miljoen pixels. Verlaag \`size\` of \`spacing\``,
  fileTooLarge: (kilobytes) => `het bestand is groter dan ${kilobytes} kB`,
  fileUnavailable: 'het downloaden van het bestand is mislukt. Voeg het opnieuw toe',
  fileNotText: 'het is geen tekstbestand. Sla het op als platte tekst (UTF-8)',
};
