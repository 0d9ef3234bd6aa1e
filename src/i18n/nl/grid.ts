import type { Translation } from '../en/messages.ts';
import { letters } from './grammar.ts';

export const grid: Translation['grid'] = {
  command: 'Maak een afbeelding van een Wordle-raster',
  wordOption: 'Het antwoord. Anderen kunnen je opties zien: laat dit leeg voor een privéformulier',
  guessesOption: "De pogingen, gescheiden door spaties, komma's, puntkomma's of nieuwe regels",
  fileOption: 'Een tekstbestand met de pogingen, als je ze niet wilt typen',
  lettersOption: 'Toon de letters (standaard uit)',
  contrastOption: 'Gebruik kleuren met hoog contrast',
  sizeOption: 'De grootte van een vakje in pixels (standaard 72)',
  spacingOption: 'De ruimte tussen de vakjes in pixels (standaard 8)',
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
