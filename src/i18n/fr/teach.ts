import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const teach: Translation['teach'] = {
  menu: 'Suivre ce jeu',
  thisPaste: 'Dans ce message, je lis :',
  others: (pastes) => `J’ai trouvé ${count(pastes, 'message')} du même genre :`,
  notRead: 'non lu',
  lowerWins: 'Le score le plus bas gagne.',
  higherWins: 'Le score le plus haut gagne.',
  puzzleBy: {
    number: 'Les grilles se reconnaissent à leur numéro.',
    date: 'Les grilles se reconnaissent à leur date.',
    posting: 'Un résultat compte pour le jour où il est publié.',
  },
  newForm: (game) => `Enregistrer ajoute ce format de partage à **${game}**.`,
  check: 'Mauvais score ? Choisis le bon ci-dessous.',
  places: {
    count: (emoji) => `le nombre de ${emoji}`,
    place: (emoji) => `la position du ${emoji}`,
    rows: (emoji) => `les lignes, jusqu’à une ligne de ${emoji}`,
    'mixed-rows': 'les lignes aux couleurs mélangées',
    sum: 'la somme des nombres de la grille',
  },
  saveButton: 'Enregistrer',
  otherGameButton: 'Autre jeu',
  lowerButton: 'Le plus bas gagne',
  higherButton: 'Le plus haut gagne',
  nameHint: 'Avec le nom d’un jeu déjà suivi ici, ce résultat est ajouté à ce jeu.',
  saved: (game) => `✅ Ce serveur suit maintenant **${game}**.`,
  mended: (game) => `✅ Je lis maintenant aussi ce format pour **${game}**.`,
  counting: 'Je compte ses anciens résultats.',
  noHistory:
    'Je ne peux pas lire les anciens messages ici. Il faut la permission « Voir les anciens messages » et l’intent Message Content.',
  points: 'Les points dépendent du rang du jour : jusqu’à 6 à quatre, et 1 en solo.',
  findButton: 'Chercher plus',
  untracked: 'Collés ici, mais pas suivis. Les admins peuvent en choisir un pour le suivre :',
  pastesOf: (game, pastes) => `${game} : ${count(pastes, 'résultat')}`,
  noneFound: (messages) =>
    `J’ai lu ${count(messages, 'message récent', 'messages récents')} sans trouver de jeu non suivi. Si j’en ai raté un, utilise **Applications > Suivre ce jeu** sur un de ses résultats.`,
  tracked: (game) =>
    `Je reconnais déjà **${game}** ici. S’il n’y a pas de ✅, \`/wordle share\` dit pourquoi à la personne qui a joué.`,
  off: (game) => `**${game}** est désactivé ici. Active-le dans \`/games\`.`,
  onlyIn: (channel) =>
    `Les résultats ne comptent que dans ${channel}. Fais-le sur un résultat collé là-bas.`,
  trackingOff: 'Le suivi est désactivé sur ce serveur. Active-le d’abord avec `/setup`.',
  fromBot: 'C’est le message d’un bot. Fais-le sur un résultat collé par une personne.',
  pasteGone:
    'Je ne peux plus lire ce message. Utilise **Applications > Suivre ce jeu** sur un autre.',
  draftGone: 'Cet aperçu n’est plus ouvert. Utilise à nouveau **Applications > Suivre ce jeu**.',
  refusals: {
    'no-name':
      'Je ne vois pas de nom de jeu. Fais-le sur un résultat tel que le jeu le partage, pas sur une citation, une image ou un simple lien.',
    'no-score':
      'Je ne vois pas de score que je puisse lire à coup sûr. Essaie avec une partie gagnée, sans texte autour.',
    'not-current':
      'Cette grille n’était plus d’actualité quand elle a été collée. Essaie un résultat plus récent.',
    'not-daily': 'C’est une partie d’archive ou d’entraînement. Essaie avec la grille du jour.',
    clash:
      'Je ne distingue pas ce résultat de ceux d’un jeu déjà suivi ici, je me tromperais donc dans les scores.',
  },
};
