import type { Translation } from '../en/messages.ts';
import { count, list, plural } from './grammar.ts';

export const hangman: Translation['hangman'] = {
  startCommand: 'Lance une manche ouverte à tout le salon',
  categoryOption: 'Quel genre de mot',
  difficultyOption: 'La difficulté du mot',
  turnsOption: 'Personne ne joue deux fois de suite tant que d’autres participent',
  listOption: 'Jouer une des listes de mots de ce serveur',
  roundsOption: 'Jouer un match avec ce nombre de mots, et un podium à la fin',
  hostCommand: 'Choisis un mot ou une expression à faire deviner',
  guessCommand: 'Propose une lettre ou le mot entier',
  guessOption: 'Une lettre, ou le mot entier',
  stopCommand: 'Arrête la manche ou le match (pour qui l’a lancé ou la modération)',

  title: 'Pendu',
  categories: { animals: 'Animaux', food: 'Cuisine', travel: 'Voyage', objects: 'Objets' },
  difficulties: { easy: 'Facile', normal: 'Normal', hard: 'Difficile' },
  letters: (length) => count(length, 'lettre'),
  inTurns: 'À tour de rôle',
  hostedBy: (name) => `Proposé par ${name}`,
  hint: (hint) => `Indice : ${hint}`,
  howTo: 'Écris une lettre ou le mot, ou appuie sur Deviner.',
  howToWithoutChat:
    'Appuie sur Deviner ou utilise /hangman guess. Je ne peux pas lire le salon : l’intent Message Content est désactivé.',
  won: (name) => `${name} a trouvé !`,
  lost: 'Plus aucune chance.',
  scores: (scores) => `Scores : ${scores}`,
  benched: (names) => `🪑 Sur le banc pour ce mot : ${names}`,
  benchEnds: (when) => `retour ${when} si personne ne joue`,
  nextInLine: (names) => `Ensuite : ${names}`,
  matchWon: (names) =>
    `${list(names)} ${plural(names.length, 'remporte', 'remportent')} le match !`,
  matchOver: 'Le match est terminé.',
  podiumTitle: 'Match de pendu',
  words: (amount) => count(amount, 'mot'),
  comingButton: 'Le mot arrive…',
  blanksAlt: (blanks) => `Le mot : ${blanks}.`,
  chancesAlt: (left, all) => `Chances restantes : ${left}/${all}.`,
  missesAlt: (misses) => `Erreurs : ${misses}.`,
  sceneAlt: {
    gallows: (misses, all) => `La potence, avec ${count(misses, 'trait')} sur ${all}.`,
    balloons: (misses, all) =>
      `Un ours en peluche au-dessus d’une mare, avec ${count(misses, 'ballon éclaté', 'ballons éclatés')} sur ${all}.`,
  },
  wonAlt: 'Un ours en peluche saute de joie.',
  podiumAlt: (places) => `Le podium : ${places}.`,
  startButton: 'Jouer au pendu',
  hostButton: 'Faire deviner',

  guessLabel: 'Une lettre, ou le mot entier',
  hit: (letter) => `**${letter}** est dans le mot.`,
  miss: (guess) => `**${guess}** : raté.`,
  solved: 'Tu as trouvé !',
  noRound: 'Aucune manche en cours ici. Lances-en une avec `/hangman start`.',
  betweenWords: 'Le mot suivant arrive dans quelques secondes. Attends qu’il s’affiche pour jouer.',
  onlyModeratorsStop:
    'D’autres ont joué cette manche du salon de jeu : seule la modération peut l’arrêter.',
  inLine: (ahead) =>
    `${ahead === 0 ? 'Ton tour est le prochain' : `Tu es dans la file, derrière ${count(ahead, 'personne')}`}. Ta manche démarre toute seule, et \`/hangman stop\` la retire.`,
  alreadyInLine: 'Tu as déjà une place dans la file. `/hangman stop` la libère.',
  lineFull: (length) =>
    `La file est pleine, avec ${length} en attente. Réessaie après cette manche.`,
  leftLine: 'Tu as quitté la file. La manche en cours continue.',
  shortList: (length) => `La liste est courte, ce match compte donc ${count(length, 'mot')}.`,
  listStays: 'Juste pour cette fois : il faut être admin pour changer la liste du salon de jeu.',
  notAGuess: (limit) =>
    `Propose une lettre, ou un mot de ${limit} lettres au plus. Ça ne t’a rien coûté.`,
  alreadyTried: 'Déjà essayé. Ça ne t’a rien coûté.',
  hostCannotGuess: 'C’est ton mot, tu ne peux donc pas le deviner.',
  noSuchList: (name) =>
    `Ce serveur n’a pas de liste **${name}** avec des mots à jouer. Choisis une suggestion, ou demande aux admins de l’ajouter avec \`/words add\`.`,
  listHasNoKinds: 'Les listes d’un serveur n’ont ni catégorie ni difficulté. Omets ces options.',
  notYourTurn: (when) =>
    `Cette manche se joue à tour de rôle. Rejoue après quelqu’un d’autre, ou ${when} si personne ne joue.`,
  sittingOut: (misses) =>
    `Après ${count(misses, 'erreur')}, tu laisses les chances aux autres jusqu’à ce que leur compte rejoigne le tien. Tu peux encore gagner en donnant le mot.`,
  otherAlphabet: {
    latin: 'Ce mot est en lettres latines (A à Z) : change de clavier. Ça ne t’a rien coûté.',
    greek: 'Ce mot est en lettres grecques : change de clavier. Ça ne t’a rien coûté.',
    cyrillic: 'Ce mot est en lettres cyrilliques : change de clavier. Ça ne t’a rien coûté.',
    other: 'Ce mot est dans un autre alphabet : change de clavier. Ça ne t’a rien coûté.',
  },

  hostFormTitle: 'Faire deviner un mot',
  phraseLabel: 'Ton mot ou ton expression',
  phraseHint: (max) =>
    `Jusqu’à ${max} caractères. Chiffres et ponctuation sont visibles dès le début`,
  languageLabel: 'Langue du mot',
  languageHint: 'Définit les lettres : Ñ en est une en espagnol, mais vaut N en français',
  hintLabel: 'Un indice',
  phraseUnshowable: (sign) =>
    `Je ne peux pas afficher ${sign}. Utilise des lettres, des chiffres et de la ponctuation.`,
  phraseTooLong: (max) => `Il y a de la place pour ${max} caractères, espaces compris.`,
  hintTooLong: (max) => `Un indice peut compter jusqu’à ${max} caractères.`,
  phraseTooShort: (got, min) => `Cela fait ${count(got, 'lettre')}, et il en faut au moins ${min}.`,
  phraseMixed: 'Écris-le dans un seul alphabet, pour qu’on sache quelles lettres essayer.',
  hintSpoils: 'L’indice dévoile ton mot. Choisis-en un autre.',
};
