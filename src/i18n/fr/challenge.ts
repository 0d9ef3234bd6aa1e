import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const challenge: Translation['challenge'] = {
  command: 'Choisis un mot que les autres ont un jour pour trouver',
  formTitle: 'Lancer un défi',
  wordLabel: (min, max) => `Un mot de ${min} à ${max} lettres`,
  wordHint: 'On le voit à la fin de sa propre partie, et tout le monde le voit à la fin du défi',
  badLength: (got, min, max) =>
    `Ce mot a ${count(got, 'lettre')}, et un défi en demande de ${min} à ${max}.`,
  badLetters: 'N’utilise que des lettres, toutes latines ou toutes grecques.',
  title: (name) => `${name} lance un défi`,
  invitation: (length, language) => `Trouve le mot : ${length} lettres, ${language}.`,
  unlisted: 'Il n’est pas dans le dictionnaire : c’est peut-être un nom propre ou de l’argot.',
  closes: (when) => `Se termine ${when}.`,
  closed: 'Ce défi est terminé.',
  noTakers: 'Personne n’a joué.',
  set: 'Ton défi est dans le salon. Il se termine dans un jour.',
  ownWord: 'C’est ton mot, tu ne peux donc pas le jouer.',
  closedTitle: (name) => `Le défi lancé par ${name} est terminé`,
  tooMany: (most) =>
    `Ce salon a déjà ${most} défis en cours, le maximum. Clos-en un, ou attends que l’un d’eux se termine.`,
  noSecondAttempt:
    'Tu as lancé ou joué ce défi avant de supprimer tes données, tu ne peux donc plus le jouer.',
  anotherButton: 'Lancer un défi',
  closeButton: 'Clore',
  pictureTitle: 'Défi',
  hintLabel: 'Un indice pour tout le monde',
  hintTells: 'L’indice contient le mot lui-même, et tout le monde le verrait.',
};
