import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const grid: Translation['grid'] = {
  command: 'Dessine une grille de Wordle en image',
  wordOption: 'La solution. Tes options sont visibles : omets-la pour un formulaire privé',
  guessesOption: 'Les essais, séparés par des espaces, virgules, points-virgules ou sauts de ligne',
  fileOption: 'Un fichier texte avec les essais, au lieu de les taper',
  lettersOption: 'Afficher les lettres (non par défaut)',
  contrastOption: 'Utiliser des couleurs très contrastées',
  sizeOption: 'La taille d’une case en pixels (72 par défaut)',
  spacingOption: 'L’écart entre les cases en pixels (8 par défaut)',
  formTitle: 'Dessiner une grille',
  wordLabel: 'Le mot',
  guessesLabel: 'Les essais',
  guessesHint: 'Séparés par des espaces, virgules, points-virgules ou sauts de ligne',
  refused: (cause) => `Je ne peux pas dessiner ça : ${cause}.`,
  noGuesses: 'il n’y a aucun essai. Tape-les dans `guesses` ou joins un fichier dans `file`',
  twoSources: 'donne soit `guesses`, soit `file`, pas les deux',
  wordNotLetters: 'le mot ne doit contenir que des lettres',
  wordTooLong: (length, limit) => `le mot a ${length} lettres, et la limite est de ${limit}`,
  tooManyGuesses: (amount, limit) => `il y a ${amount} essais, et la limite est de ${limit}`,
  guessNotLetters: (number) => `l’essai ${number} contient autre chose que des lettres`,
  guessLength: (number, got, wanted) =>
    `l’essai ${number} a ${count(got, 'lettre')}, le mot en a ${wanted}`,
  missingLetter: (letter) =>
    `ma police n’a pas la lettre ${letter}. Elle couvre le latin, le grec et le cyrillique ; sinon, désactive \`letters\``,
  tooManyPixels: (width, height, millions) =>
    `l’image ferait ${width} sur ${height} pixels, et la limite est de ${millions} millions de pixels. Réduis \`size\` ou \`spacing\``,
  fileTooLarge: (kilobytes) => `le fichier dépasse ${kilobytes} Ko`,
  fileUnavailable: 'le fichier n’a pas pu être téléchargé. Joins-le à nouveau',
  fileNotText: 'ce n’est pas un fichier texte. Enregistre-le en texte brut (UTF-8)',
};
