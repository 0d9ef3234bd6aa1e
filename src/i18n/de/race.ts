import type { Translation } from '../en/messages.ts';
import { guesses, list, people, plural, words } from './grammar.ts';

export const race: Translation['race'] = {
  command: 'Rate mit dem Kanal um die Wette: gleiche Wörter, private Spielfelder',
  roundsOption: (usual) => `Wie viele Wörter (Standard: ${usual})`,
  secondsOption: (usual) => `Sekunden pro Wort (Standard: ${usual})`,

  title: 'Wordle-Rennen',
  opened: 'Du bist dabei. Drück auf Start, sobald die anderen da sind.',
  terms: (amount, time) => `${words(amount)}, ${time} pro Wort`,
  howTo: 'Alle raten dasselbe Wort. Weniger Versuche gewinnen, dann zählt die Zeit.',
  startsWhen: (name, when) =>
    `${name} startet das Rennen, sonst beginnt es ${when} ab zwei Personen.`,
  firstWord: (when) => `Auf die Plätze! Das erste Wort kommt ${when}.`,
  nobodyJoined: 'Niemand hat mitgemacht, darum fällt das Rennen aus.',
  lobbyClosed: 'Dieses Rennen hat schon begonnen oder wurde abgesagt.',
  notYoursToStart: 'Nur wer das Rennen eröffnet hat oder moderiert, kann es starten.',

  joined: (word) => `Du bist ab Wort ${word} im Rennen. Es erscheint unten.`,
  alreadyIn: 'Du bist in diesem Rennen. Drück beim Spielfeld auf Raten oder nutze `/wordle guess`.',
  tooLate: 'Das ist das letzte Wort, zum Mitmachen ist es zu spät. Drück am Ende auf Revanche.',
  notYet: 'Dein nächstes Wort im Rennen ist noch nicht da, der Versuch zählt also nicht.',
  over: 'Dieses Rennen ist vorbei.',

  wordTitle: (word, all) => `Wort ${word} von ${all}`,
  solvedBy: (solved, players) => `Gelöst: ${solved} von ${players}`,
  endsWhen: (when) => `Die Zeit endet ${when}.`,
  waitForOthers: (when) => `Die Punkte kommen, wenn alle fertig sind, spätestens ${when}.`,
  othersStillPlay: 'Die anderen sind noch bei diesem Wort. Das nächste erscheint unten.',
  wordOver: 'Dieses Wort des Rennens ist vorbei.',

  best: (name, score) => `Vorn: ${name}, ${score}`,
  unsolved: 'Niemand hat es gefunden.',
  nextWord: (when) => `Nächstes Wort ${when}.`,
  stopped: 'Das Rennen wurde gestoppt.',
  stoppedBy: (name) => `${name} hat das Rennen gestoppt.`,
  abandoned: 'Bei diesem Wort hat niemand geraten, darum ist das Rennen vorbei.',
  won: (names) => `${list(names)} ${plural(names.length, 'gewinnt', 'gewinnen')} das Rennen!`,
  noWinner: 'Niemand hat gepunktet.',
  summary: (amount, players) => `${words(amount)}, ${people(players)}`,

  yourPlace: (place, players, score) => `Du bist auf **Platz ${place}** von ${players}: ${score}.`,
  noPoints: 'Du hast in diesem Rennen keine Punkte.',
  gained: (amount, place) => `+${amount} (Platz ${place})`,
  analyseNote: 'Drück auf ein Wort, und der Coach bewertet deine Versuche.',

  joinButton: 'Mitmachen',
  startButton: 'Start',
  stopButton: 'Stopp',
  nextWordButton: 'Nächstes Wort',
  myScoreButton: 'Mein Stand',
  rematchButton: 'Revanche',
  againButton: 'Neues Rennen',
  reviewButton: 'Bilanz',

  alt: {
    timeLeft: (time) => `noch ${time}`,
    playing: (name, amount) => `${name}, bisher ${guesses(amount)}`,
  },
};
