import type { Translation } from '../en/messages.ts';

export const share: Translation['share'] = {
  command: 'Transforme un résultat collé en image',
  resultOption: 'Le résultat. Tes options sont visibles : omets-le pour un formulaire privé',
  menu: 'Dessiner la grille',
  formTitle: 'Partager un résultat',
  formLabel: 'Colle ton résultat',
  notPlayed:
    'Je ne dessine une partie Wordhall que telle qu’elle a été jouée, et aucune partie terminée ne correspond.',
  notCounted: (puzzles, reason) => `Non compté : ${puzzles}. ${reason}`,
  uncounted: {
    optedOut: 'Tu as refusé le suivi. `/privacy` permet de le reprendre.',
    untracked: 'Ce serveur a désactivé le suivi.',
    notCurrent: 'Un résultat compte de la veille de sa grille jusqu’à deux jours après.',
    ruledOut: 'La modération l’a invalidé, ou a retiré ton nom des classements.',
    weaker: 'Tu as déjà un résultat plus complet. Partage le texte entier pour le corriger.',
  },
  onlyIn: (channel) => `Ce serveur ne compte les résultats que dans ${channel}.`,
  ownOnly: 'Je ne suis pas sur ce serveur : cela ne compte que dans tes propres statistiques.',
  refusals: {
    'no-header':
      'Je ne vois pas de résultat. Colle tout le texte que le jeu partage, comme `Wordle 1,501 4/6` et sa grille.',
    quoted: 'Ce résultat est dans une citation, je suppose donc qu’il est à quelqu’un d’autre.',
    'in-passing':
      'On dirait une phrase qui parle d’un score. Mets-le seul sur une ligne, ou ajoute sa grille.',
    'not-daily': 'C’est une partie d’archive, d’entraînement ou illimitée, pas celle du jour.',
    'other-game':
      'Je ne connais pas ce jeu ou cette variante. L’option `game` de `/wordle leaderboard` propose ceux que je connais.',
    'bad-score': 'Ce score est impossible dans ce jeu.',
    'bad-date': 'Je n’arrive pas à lire la date de cette grille.',
    incomplete: 'Ce résultat est inachevé, ou il lui manque sa grille ou son temps.',
    'grid-width': 'Une ligne de la grille n’a pas le bon nombre de cases pour ce jeu.',
    'grid-rows': 'Le nombre de lignes ne correspond pas au score.',
    'grid-ending':
      'La grille ne correspond pas au score : seule la dernière ligne d’une victoire est entièrement juste.',
    'grid-score': 'La grille ne correspond pas au score, ou est impossible dans ce jeu.',
  },
};
