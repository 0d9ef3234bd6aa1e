import type { Translation } from '../en/messages.ts';
import { count, plural } from './grammar.ts';

export const wordle: Translation['wordle'] = {
  playCommand: 'Ouvre ou reprends la partie du jour, en privé',
  hardOption: 'Mode difficile : chaque essai doit utiliser ce que tu as trouvé',
  dateOption: 'Jouer le mot d’un jour passé, hors séries et classements (AAAA-MM-JJ)',
  guessCommand: 'Propose un mot dans ta partie en cours, ou commence celle du jour',
  wordOption: 'Ton essai',
  practiceCommand: 'Joue une partie d’entraînement, hors statistiques',
  practiceTitle: (language) => `Entraînement · ${language}`,
  challengeTitle: (language) => `Défi · ${language}`,
  guessesLeft: (left) => `Encore ${count(left, 'essai')}.`,
  hardMode: 'Mode difficile activé.',
  won: (amount) => `Trouvé en ${count(amount, 'essai')} !`,
  lost: 'Plus aucun essai.',
  answer: (word) => `Le mot était **${word}**.`,
  streak: (days) => `Série : ${count(days, 'jour')}.`,
  nextGame: (when) => `Prochaine partie ${when}.`,
  nextGameReady: 'La partie du jour est prête.',
  guessButton: 'Deviner',
  hardOnButton: 'Mode difficile',
  hardOffButton: 'Mode normal',
  yesterdayButton: 'Finir celle d’hier',
  shareButton: 'Partager',
  playButton: 'Jouer',
  againButton: 'Rejouer',
  formTitle: 'Ton essai',
  formLabel: (length) => `Un mot de ${length} lettres`,
  hardTooLate: 'Le mode difficile ne s’active qu’avant le premier essai.',
  notFinished: 'Termine d’abord la partie.',
  gameOver: 'Cette partie est terminée.',
  length: (got, wanted) => `Cela fait ${count(got, 'lettre')}, et le mot en a ${wanted}.`,
  notLetters: 'Un essai ne peut contenir que des lettres.',
  notInList: 'Ce mot n’est pas dans le dictionnaire.',
  alreadyTried: 'Ce mot a déjà été essayé.',
  mustKeep: (place, letter) =>
    `La ${place}${place === 1 ? 're' : 'e'} lettre doit être un ${letter}.`,
  mustContain: (copies, letter) =>
    `Ton essai doit contenir ${plural(copies, 'un', `${copies} fois le`)} ${letter}.`,
  giveUpButton: 'Abandonner',
  confirmGiveUp: 'Abandonner et voir le mot ? Cela compte comme une défaite.',
  confirmGiveUpDaily:
    'Abandonner et voir le mot ? Cela compte comme une défaite et met fin à ta série.',
  confirmGiveUpRace:
    'Abandonner ce mot ? Il ne rapporte aucun point, et sera dévoilé à la fin de sa manche.',
  confirmGiveUpButton: 'Oui, abandonner',
  keepPlayingButton: 'Continuer',
  gaveUp: 'Tu as abandonné.',
  alreadyShared: 'Tu as déjà partagé ce résultat ici.',
  alreadySharedIn: (channel) => `Tu as déjà partagé ce résultat dans ${channel}.`,
  sharedIn: (channel) => `Partagé dans ${channel}.`,
  cannotShareIn: (channel) =>
    `Je ne peux pas le partager dans ${channel}, car toi ou moi ne pouvons pas y écrire. Copie plutôt le texte au-dessus de la grille.`,
  countsIn: (channel) => `Il compte dans ton groupe, et Partager le publie dans ${channel}.`,
  countsNowhere: 'Pour qu’il compte sur un serveur, utilise `/wordle play` là-bas.',
  formerZone: 'Ton fuseau horaire a changé, mais ce mot suit encore le précédent.',
  whichGame: 'Pour quelle partie est cet essai ? Il ne t’a encore rien coûté.',
  justEnded: (game) => `**${game}** vient de se terminer.`,
  keptOffSharedBoard:
    'C’est le mot du jour, je ne l’ai donc pas mis sur la grille commune. Pour l’y jouer, appuie sur Deviner sous cette grille.',
  pastDayNote: 'Un jour passé ne compte ni pour les séries ni pour les classements.',
  secondAttemptNote:
    'Tu avais commencé ce mot avant de supprimer tes données, il ne compte donc plus.',
  hint: (hint) => `💡 Indice : ${hint}`,
  listOption: 'Jouer un mot d’une des listes de ce serveur',
  nextWordButton: 'Mot suivant',
  noSingleWords: (name, min, max) =>
    `${name} n’a aucun mot simple de ${min} à ${max} lettres à jouer.`,
  noWordsOfLength: (name, length) =>
    `${name} n’a aucun mot simple de ${length} lettres. Omets \`length\` pour jouer les autres.`,
  requests:
    'aide arrêter classement commandes commencer démarrer entraînement jouer paramètres partager pendu réglages règles statistiques',
  aboutCommands:
    'Les commandes commencent par une barre oblique : `/wordle play` ouvre le mot du jour, `/wordle stats` montre tes statistiques et `/help` le reste. Un mot que tu écris ici est un essai.',
  unfinished: 'en cours',
  badDate: (example) => `Ce n’est pas une date. Écris l’année, le mois et le jour : ${example}.`,
  beforeFirstDay: (date) => `Le premier mot est celui du ${date}.`,
  notPastYet: (date, when) =>
    `La journée du ${date} n’est pas encore finie partout. Tu pourras la jouer comme jour passé ${when}.`,
  others: {
    button: 'Essais des autres',
    none: 'Personne d’autre ici n’a encore fini ce mot.',
    shown: 'Les personnes qui ont fini voient tes lettres.',
    hidden: 'Les autres voient tes couleurs, mais pas tes lettres.',
    privateLetters: 'lettres cachées',
    hideButton: 'Cacher mes lettres',
    showButton: 'Montrer mes lettres',
    previousButton: 'Précédent',
    nextButton: 'Suivant',
  },
};
