import type { Translation } from '../en/messages.ts';
import { count, list, plural } from './grammar.ts';

export const race: Translation['race'] = {
  command: 'Race met het hele kanaal om dezelfde woorden, ieder op een eigen bord',
  roundsOption: (usual) => `Hoeveel woorden (standaard ${usual})`,
  secondsOption: (usual) => `Seconden per woord (standaard ${usual})`,

  title: 'Wordle-race',
  opened: 'Je doet mee. Druk op Starten zodra de anderen er zijn.',
  terms: (words, time) => `${count(words, 'woord', 'woorden')}, ${time} per woord`,
  howTo: 'Iedereen krijgt hetzelfde woord. De minste pogingen wint, daarna de snelste.',
  startsWhen: (name, when) =>
    `${name} start de race. Met twee of meer spelers begint die anders ${when} vanzelf.`,
  firstWord: (when) => `Klaar voor de start! Het eerste woord komt ${when}.`,
  nobodyJoined: 'Niemand deed mee, dus de race is niet begonnen.',
  lobbyClosed: 'Die race is al begonnen of afgeblazen.',
  notYoursToStart: 'Je kunt de race alleen starten als je die hebt geopend of moderator bent.',

  joined: (word) => `Je doet mee vanaf woord ${word}. Het verschijnt hieronder.`,
  alreadyIn: 'Je doet al mee. Druk op Raden bij het bord, of gebruik `/wordle guess`.',
  tooLate: 'Dit is het laatste woord, dus meedoen kan niet meer. Druk straks op Revanche.',
  notYet: 'Je volgende woord in de race is er nog niet, dus deze poging telt niet.',
  over: 'Die race is afgelopen.',

  wordTitle: (word, words) => `Woord ${word} van ${words}`,
  solvedBy: (solved, players) => `Geraden door ${solved} van ${players}`,
  endsWhen: (when) => `De tijd is ${when} om.`,
  waitForOthers: (when) => `De stand volgt als iedereen klaar is, of ${when}.`,
  othersStillPlay: 'De anderen zijn nog met dit woord bezig. Het volgende verschijnt hieronder.',
  wordOver: 'Dat woord van de race is voorbij.',

  best: (name, score) => `Beste: ${name}, ${score}`,
  unsolved: 'Niemand heeft het geraden.',
  nextWord: (when) => `Volgende woord ${when}.`,
  stopped: 'De race is gestopt.',
  stoppedBy: (name) => `${name} heeft de race gestopt.`,
  abandoned: 'Niemand raadde bij dit woord, dus de race is afgelopen.',
  won: (names) => `${list(names)} ${plural(names.length, 'wint', 'winnen')} de race!`,
  noWinner: 'Niemand heeft punten gehaald.',
  summary: (words, players) =>
    `${count(words, 'woord', 'woorden')}, ${count(players, 'speler', 'spelers')}`,

  yourPlace: (place, players, points) =>
    `Je bent **nummer ${place}** van ${players}, met ${points}.`,
  noPoints: 'Je hebt geen punten in deze race.',
  gained: (points, place) => `+${points} (nr. ${place})`,
  analyseNote: 'Druk op een woord om te zien wat de coach van je pogingen vindt.',

  joinButton: 'Meedoen',
  startButton: 'Starten',
  stopButton: 'Stoppen',
  nextWordButton: 'Volgend woord',
  myScoreButton: 'Mijn score',
  rematchButton: 'Revanche',
  againButton: 'Nieuwe race',
  reviewButton: 'Terugkijken',

  alt: {
    timeLeft: (time) => `nog ${time}`,
    playing: (name, guesses) => `${name}, tot nu toe ${count(guesses, 'poging', 'pogingen')}`,
  },
};
