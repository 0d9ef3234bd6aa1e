import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

const words = (amount: number): string => count(amount, 'woord', 'woorden');
const lists = (amount: number): string => count(amount, 'lijst', 'lijsten');

export const wordLists: Translation['wordLists'] = {
  addCommand: 'Maak een lijst met eigen woorden, of vul er een aan',
  addNameOption: 'Een nieuwe naam, of de lijst die je wilt aanvullen',
  fileOption: 'Een tekst-, CSV-, Excel-, JSON- of Anki-bestand. Laat weg om de woorden te typen',
  languageOption: 'Bepaalt wat een letter is, zoals Ñ of Ä. Laat weg voor de taal van de server',
  showCommand: 'Bekijk de lijsten van deze server, of haal er een op als bestand',
  showNameOption: 'De lijst die je als CSV-bestand wilt',
  removeCommand: 'Verwijder een woordenlijst van deze server',
  removeNameOption: 'De lijst die weg mag',

  formTitle: 'Woorden toevoegen',
  nameLabel: 'Naam van de lijst',
  wordsLabel: 'Woorden of zinnen, één per regel',
  wordsHint: 'Achter elk woord kan een hint staan, zo: Jaws - Een haai',

  preview: (size, name) => `Klopt dit? **Opslaan** voegt ${words(size)} toe aan **${name}**.`,
  nothingToSave: 'Zo gelezen is er geen woord om te spelen. Probeer hieronder een andere keuze.',
  headerShown: (headings) => `-# Overgeslagen als kopregel: ${headings}`,
  wouldRefuse: (lines) => `Niet mee te nemen, ${count(lines, 'regel', 'regels')}:`,
  suggested: (language) =>
    `De letters wijzen op ${language}. Controleer de taal, want die bepaalt wat een letter is.`,
  sheet: (name) => `Blad: ${name}`,
  separator: (name) => `Scheiding: ${name}`,
  separators: {
    tab: 'tabteken',
    bar: 'streep |',
    equals: 'isgelijkteken = of pijl →',
    dash: 'gedachtestreepje –',
    semicolon: 'puntkomma ;',
    colon: 'dubbele punt :',
    comma: 'komma ,',
    brackets: 'hint tussen (haakjes)',
    slash: 'schuine streep /',
    gap: 'meerdere spaties',
    symbol: 'ander teken, zoals ~',
    'first-space': 'eerste spatie',
    hyphen: 'koppelteken -',
    space: 'elke spatie',
    'next-line': 'hint op de volgende regel',
    none: 'geen',
  },
  wordColumn: (cells) => `Woorden: ${cells}`,
  allColumns: 'Woorden: alle kolommen',
  hintColumn: (cells) => `Aanwijzingen: ${cells}`,
  noHints: 'Geen hints',
  language: (name) => `Taal: ${name}`,
  save: 'Opslaan',
  skipFirstRow: 'Zonder rij 1',
  playFirstRow: 'Met rij 1',
  edit: 'Bewerken',
  previewGone: 'Dit voorbeeld is verlopen. Gebruik `/words add` opnieuw.',

  taken: (taken, hints, name, size) =>
    `${words(taken)} overgenomen${hints > 0 ? `, waarvan ${hints} met een hint` : ''}. **${name}** heeft nu ${words(size)}.`,
  howToPlay: (name) => `Spelen kan met \`/hangman start\`: kies ${name} bij \`list\`.`,
  playedIn: (language) => `-# De taal van de lijst is ${language}.`,
  headerSkipped: (line) =>
    `-# Regel ${line} is gelezen als kopregel; de woorden eronder zijn overgenomen.`,
  noneTaken: 'Er zijn geen woorden overgenomen.',
  refused: (lines) => `${count(lines, 'regel', 'regels')} geweigerd:`,
  refusedLine: (line, word, cause) => `Regel ${line}, ‘${word}’: ${cause}`,
  restInFile: 'In het bestand staan ze allemaal.',
  refusedFile: 'Alle geweigerde regels, met de reden',
  offensive: 'Het woord of de hint kan kwetsen, en dat staat deze server niet toe.',
  repeated: (line) => `Dat staat al op regel ${line}.`,

  badName: 'Geef de lijst een naam met een letter of cijfer erin.',
  empty: 'Daar staan geen woorden in. Zet op elke regel één woord of zin.',
  tooManyLists: (max) =>
    `Een server kan ${lists(max)} hebben. Vul er een aan, of verwijder er een met \`/words remove\`.`,
  tooManyEntries: (max) =>
    `In een lijst passen ${words(max)}, dus er is niets toegevoegd. Verdeel ze over meer lijsten.`,
  fileTooLarge: (megabytes) => `Het bestand is groter dan ${megabytes} MB.`,
  fileUnavailable: 'Het bestand kon niet worden opgehaald. Voeg het nog eens toe.',
  fileNotWorkbook:
    'Die werkmap is niet te lezen. Sla hem op als .xlsx zonder wachtwoord, of als ‘CSV UTF-8’.',
  unpacksTooLarge: (megabytes) =>
    `Uitgepakt is het bestand groter dan ${megabytes} MB. Sla alleen het blad met de woorden op, als ‘CSV UTF-8’.`,
  fileNotText:
    'Het bestand is geen werkmap, en geen tekst in UTF-8 of UTF-16. Sla het in Excel op als .xlsx of ‘CSV UTF-8’, of kies in Kladblok de codering UTF-8.',

  title: 'De eigen woorden van deze server',
  none: 'Er zijn nog geen lijsten. Maak er een met `/words add`.',
  listLine: (name, size, language) => `**${name}**: ${words(size)}, ${language}`,
  limits: (most, size) => `Hooguit ${lists(most)} van elk ${words(size)}`,
  listFile: (name) => `De woorden en hints van ${name}`,
  unknown: (name) => `Er is geen lijst die ${name} heet. Met \`/words show\` zie je ze allemaal.`,
  removed: (name) =>
    `**${name}** is verwijderd. Wil je de lijst terug, bewaar dan dit bestand en geef het aan \`/words add\`.`,
};
