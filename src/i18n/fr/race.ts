import type { Translation } from '../en/messages.ts';
import { count, list, plural } from './grammar.ts';

export const race: Translation['race'] = {
  command: 'Fais la course avec le salon sur les mêmes mots, en grilles privées',
  roundsOption: (usual) => `Combien de mots (${usual} par défaut)`,
  secondsOption: (usual) => `Secondes par mot (${usual} par défaut)`,

  title: 'Course Wordle',
  opened: 'Tu participes. Appuie sur Lancer quand les autres sont là.',
  terms: (amount, time) => `${count(amount, 'mot')}, ${time} par mot`,
  howTo: 'Un même mot pour tout le monde. Le moins d’essais gagne, puis le temps.',
  startsWhen: (name, when) => `${name} lance la course, sinon elle part ${when} à deux ou plus.`,
  firstWord: (when) => `À vos marques ! Le premier mot arrive ${when}.`,
  nobodyJoined: 'Personne n’a rejoint la course, elle n’a donc pas eu lieu.',
  lobbyClosed: 'Cette course a déjà commencé, ou a été annulée.',
  notYoursToStart: 'Seule la personne qui a ouvert la course, ou la modération, peut la lancer.',

  joined: (word) => `Tu entres dans la course au mot ${word}. Il s’affichera ci-dessous.`,
  alreadyIn:
    'Tu es dans cette course. Appuie sur Deviner sous sa grille, ou utilise `/wordle guess`.',
  tooLate: 'C’est le dernier mot, trop tard pour participer. Appuie sur Revanche à la fin.',
  notYet: 'Ton prochain mot n’est pas encore arrivé, cet essai n’a donc pas été joué.',
  over: 'Cette course est terminée.',

  wordTitle: (word, all) => `Mot ${word} sur ${all}`,
  solvedBy: (solved, players) => `Trouvé par ${solved} sur ${players}`,
  endsWhen: (when) => `Fin du temps ${when}.`,
  waitForOthers: (when) => `Les scores arrivent quand tout le monde a fini, ou ${when}.`,
  othersStillPlay: 'Les autres cherchent encore ce mot. Le suivant s’affichera ci-dessous.',
  wordOver: 'Ce mot de la course est terminé.',

  best: (name, score) => `En tête : ${name}, ${score}`,
  unsolved: 'Personne n’a trouvé.',
  nextWord: (when) => `Mot suivant ${when}.`,
  stopped: 'La course a été arrêtée.',
  stoppedBy: (name) => `${name} a arrêté la course.`,
  abandoned: 'Personne n’a tenté ce mot, la course est donc terminée.',
  won: (names) => `${list(names)} ${plural(names.length, 'remporte', 'remportent')} la course !`,
  noWinner: 'Personne n’a marqué.',
  summary: (amount, players) => `${count(amount, 'mot')}, ${count(players, 'personne')}`,

  yourPlace: (place, players, score) => `Tu es **numéro ${place}** sur ${players}, avec ${score}.`,
  noPoints: 'Tu n’as aucun point dans cette course.',
  gained: (amount, place) => `+${amount} (n° ${place})`,
  analyseNote: 'Appuie sur un mot pour avoir l’avis du coach sur tes essais.',

  joinButton: 'Rejoindre',
  startButton: 'Lancer',
  stopButton: 'Arrêter',
  nextWordButton: 'Mot suivant',
  myScoreButton: 'Mon score',
  rematchButton: 'Revanche',
  againButton: 'Autre course',
  reviewButton: 'Bilan',

  alt: {
    timeLeft: (time) => `reste ${time}`,
    playing: (name, amount) => `${name}, ${count(amount, 'essai')} pour l’instant`,
  },
};
