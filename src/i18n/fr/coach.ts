import type { Translation } from '../en/messages.ts';
import { list } from './grammar.ts';

export const coach: Translation['coach'] = {
  command: 'Fais analyser une partie de Wordle, même jouée ailleurs',
  button: 'Analyser',
  title: 'L’analyse de ta partie',
  summary: (skill, luck) => `Talent ${skill} · Chance ${luck}`,
  labels: { left: 'Reste', skill: 'Talent', luck: 'Chance' },
  legend: 'Le talent note ton choix, la chance les couleurs obtenues. Les deux vont de 0 à 99.',
  verdicts: {
    onlyWord: () => 'Il ne restait aucun autre mot courant.',
    lastChance: () =>
      'Au dernier tour, seul un mot compatible peut gagner, et il n’y avait pas mieux.',
    best: () => 'Il n’y avait pas mieux.',
    bestProbe: () => 'Ce mot ne pouvait pas gagner, mais il n’y avait pas meilleur choix.',
    luckyWin: (best) => `Un pari réussi ; j’aurais tenté ${best}.`,
    couldNotWin: (best) =>
      `Au dernier tour, seul un mot qui respecte les indices peut gagner, comme ${best}.`,
    wasted: (best) => `Ce mot ne pouvait pas gagner et n’éliminait rien. Il fallait jouer ${best}.`,
    fairTry: (best) => `Bien tenté, tous les indices collaient, mais ${best} était plus probable.`,
    longShot: (best) => `Les indices collaient, mais ${best} était bien plus probable.`,
    good: (best) => `Un bon essai ; ${best} était un peu meilleur.`,
    noChance: (best) => `Ce mot ne pouvait pas gagner, contrairement à ${best}.`,
    luckyMarks: (best) => `Ça a marché cette fois, mais ${best} élimine en général plus de mots.`,
    toldLess: (best) => `${best} t’en aurait appris plus.`,
    slower: (best) => `À ce stade, ${best} gagne en général plus vite.`,
  },
  solved: 'Trouvé !',
  wordsLeft: (left) => `Il restait ${list(left)}.`,
  manyLeft: (amount) => `Il restait ${amount} mots.`,
  stepAlt: (guess, left, skill, luck) =>
    `${guess} : reste ${left}, talent ${skill}, chance ${luck}.`,
  nothingToAnalyse: 'Il n’y a aucun essai à analyser.',
  formTitle: 'Analyser une partie',
  answerLabel: 'La solution',
  guessesLabel: 'Tes essais, dans l’ordre',
  guessesHint: 'Séparés par des espaces, ou un par ligne. N’oublie pas l’essai gagnant.',
  languageLabel: 'Langue du mot',
  modeLabel: 'Mode',
  modes: { normal: 'Normal', hard: 'Mode difficile' },
  answerLength: (fewest, most) =>
    `La solution doit être un seul mot de ${fewest} à ${most} lettres.`,
  unknownAnswer: (language) =>
    `La solution n’est pas dans mon dictionnaire (${language}). Vérifie l’orthographe et la langue.`,
  tooManyGuesses: (most) => `Une partie compte ${most} essais au plus.`,
  afterWin: (place) => `L’essai ${place} est la solution, aucun autre ne peut donc le suivre.`,
  badGuess: (place, reason) => `Essai ${place} : ${reason}`,
};
