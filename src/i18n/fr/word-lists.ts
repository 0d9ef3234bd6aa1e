import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const wordLists: Translation['wordLists'] = {
  addCommand: 'Crée une liste de tes propres mots, ou complètes-en une',
  addNameOption: 'Un nouveau nom, ou la liste à compléter',
  fileOption: 'Un fichier texte, CSV, Excel, JSON ou Anki. Omets-le pour taper les mots',
  languageOption: 'Définit les lettres, comme Ñ ou Ä. Par défaut, la langue du serveur',
  showCommand: 'Vois les listes de ce serveur, ou récupères-en une en fichier',
  showNameOption: 'La liste à récupérer en fichier CSV',
  removeCommand: 'Retire une des listes de mots de ce serveur',
  removeNameOption: 'La liste à retirer',

  formTitle: 'Ajouter des mots',
  nameLabel: 'Nom de la liste',
  wordsLabel: 'Mots ou expressions, un par ligne',
  wordsHint: 'Un indice peut suivre chaque mot, comme ceci : Titanic - Un paquebot',

  preview: (amount, name) =>
    `C’est bien ça ? **Enregistrer** ajoute ${count(amount, 'mot')} à **${name}**.`,
  nothingToSave: 'Lu ainsi, il n’y a aucun mot à jouer. Essaie un autre choix ci-dessous.',
  headerShown: (headings) => `-# En-tête ignoré : ${headings}`,
  wouldRefuse: (lines) => `${count(lines, 'ligne serait ignorée', 'lignes seraient ignorées')} :`,
  suggested: (language) =>
    `Les lettres suggèrent une langue : ${language}. Vérifie-la, car elle définit les lettres.`,
  sheet: (name) => `Feuille : ${name}`,
  separator: (name) => `Séparateur : ${name}`,
  separators: {
    tab: 'tabulation',
    bar: 'barre |',
    equals: 'signe égal = ou flèche →',
    dash: 'tiret –',
    semicolon: 'point-virgule ;',
    colon: 'deux-points :',
    comma: 'virgule ,',
    brackets: 'indice entre (parenthèses)',
    slash: 'barre oblique /',
    gap: 'plusieurs espaces',
    symbol: 'autre signe, comme ~',
    'first-space': 'premier espace',
    hyphen: 'trait d’union -',
    space: 'chaque espace',
    'next-line': 'indice à la ligne suivante',
    none: 'aucun',
  },
  wordColumn: (cells) => `Mots : ${cells}`,
  allColumns: 'Mots : toutes les colonnes',
  hintColumn: (cells) => `Indices : ${cells}`,
  noHints: 'Pas d’indices',
  language: (name) => `Langue : ${name}`,
  save: 'Enregistrer',
  skipFirstRow: 'Sans ligne 1',
  playFirstRow: 'Avec ligne 1',
  edit: 'Modifier',
  previewGone: 'Cet aperçu a expiré. Relance `/words add`.',

  taken: (amount, hints, name, size) =>
    `J’ai pris ${count(amount, 'mot')}${hints > 0 ? `, dont ${hints} avec un indice` : ''}. **${name}** compte maintenant ${count(size, 'mot')}.`,
  howToPlay: (name) => `Pour jouer, utilise \`/hangman start\` et choisis ${name} dans \`list\`.`,
  playedIn: (language) => `-# Sa langue : ${language}.`,
  headerSkipped: (line) =>
    `-# La ligne ${line} a été lue comme en-tête, et les mots en dessous ont été pris.`,
  noneTaken: 'Aucun mot n’a été pris.',
  refused: (lines) => `${count(lines, 'ligne refusée', 'lignes refusées')} :`,
  refusedLine: (line, word, cause) => `Ligne ${line}, « ${word} » : ${cause}`,
  restInFile: 'Le fichier les indique toutes.',
  refusedFile: 'Chaque ligne refusée, avec la raison',
  offensive: 'Le mot ou son indice peut blesser, ce que ce serveur ne permet pas.',
  repeated: (line) => `Il figure déjà à la ligne ${line}.`,

  badName: 'Donne à la liste un nom contenant une lettre ou un chiffre.',
  empty: 'Je n’y vois aucun mot. Mets un mot ou une expression par ligne.',
  tooManyLists: (max) =>
    `Un serveur peut avoir ${count(max, 'liste')}. Complètes-en une, ou retires-en une avec \`/words remove\`.`,
  tooManyEntries: (max) =>
    `Une liste est limitée à ${count(max, 'mot')}, rien n’a donc été ajouté. Répartis-les sur plusieurs listes.`,
  fileTooLarge: (megabytes) => `Le fichier dépasse ${megabytes} Mo.`,
  fileUnavailable: 'Le fichier n’a pas pu être téléchargé. Joins-le à nouveau.',
  fileNotWorkbook:
    'Ce classeur est illisible. Enregistre-le en .xlsx sans mot de passe, ou en « CSV UTF-8 ».',
  unpacksTooLarge: (megabytes) =>
    `Décompressé, le fichier dépasse ${megabytes} Mo. Enregistre seulement la feuille des mots, en « CSV UTF-8 ».`,
  fileNotText:
    'Ce fichier n’est ni un classeur, ni du texte en UTF-8 ou UTF-16. Dans Excel, enregistre-le en .xlsx ou « CSV UTF-8 » ; dans le Bloc-notes, choisis l’encodage UTF-8.',

  title: 'Les listes de mots de ce serveur',
  none: 'Il n’y a pas encore de liste. Crées-en une avec `/words add`.',
  listLine: (name, size, language) => `**${name}** : ${count(size, 'mot')}, ${language}`,
  limits: (lists, size) => `Jusqu’à ${count(lists, 'liste')} de ${count(size, 'mot')} chacune`,
  listFile: (name) => `Les mots et indices de la liste ${name}`,
  unknown: (name) => `Aucune liste ne s’appelle ${name}. \`/words show\` les montre toutes.`,
  removed: (name) =>
    `Liste **${name}** retirée. Pour la rétablir, enregistre ce fichier et donne-le à \`/words add\`.`,
};
