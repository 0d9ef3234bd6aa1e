import type { Translation } from '../en/messages.ts';
import { count, list, plural, words } from './grammar.ts';

export const race: Translation['race'] = {
  command: 'Compite con todo el canal por las mismas palabras, cada cual en su tablero privado',
  roundsOption: (usual) => `Cuántas palabras (${usual} por defecto)`,
  secondsOption: (usual) => `Segundos por palabra (${usual} por defecto)`,

  title: 'Carrera Wordle',
  opened: 'Ya estás dentro. Pulsa Empezar cuando se haya unido el resto.',
  terms: (amount, time) => `${words(amount)}, ${time} c/u`,
  howTo:
    'La palabra es la misma para todo el mundo. Gana quien use menos intentos y, luego, menos tiempo.',
  startsWhen: (name, when) => `${name} da la salida, o la carrera empieza ${when} con dos o más.`,
  firstWord: (when) => `¡Prepárate! La primera palabra llega ${when}.`,
  nobodyJoined: 'Nadie se unió, así que la carrera no empezó.',
  lobbyClosed: 'Esa carrera ya empezó o se canceló.',
  notYoursToStart: 'Solo quien abrió la carrera o la moderación pueden empezarla.',

  joined: (word) => `Entras en la carrera desde la palabra ${word}. Aparecerá abajo.`,
  alreadyIn: 'Ya estás en esta carrera. Pulsa Adivinar en su tablero o usa `/wordle guess`.',
  tooLate:
    'Esta es la última palabra, así que ya es tarde para unirse. Pulsa Revancha cuando termine.',
  notYet: 'Tu siguiente palabra de la carrera aún no ha llegado, así que ese intento no se usó.',
  over: 'Esa carrera ya terminó.',

  wordTitle: (word, all) => `Palabra ${word} de ${all}`,
  solvedBy: (solved, players) => `Resuelta por ${solved} de ${players}`,
  endsWhen: (when) => `El tiempo se acaba ${when}.`,
  waitForOthers: (when) => `Los puntos llegan cuando termine todo el mundo, o ${when}.`,
  othersStillPlay: 'El resto sigue con esta palabra. La siguiente aparecerá abajo.',
  wordOver: 'Esa palabra de la carrera ya terminó.',

  best: (name, score) => `Mejor: ${name}, ${score}`,
  unsolved: 'Nadie la adivinó.',
  nextWord: (when) => `Siguiente palabra ${when}.`,
  stopped: 'La carrera se detuvo.',
  stoppedBy: (name) => `${name} detuvo la carrera.`,
  abandoned: 'Nadie intentó esta palabra, así que la carrera terminó.',
  won: (names) => `¡${list(names)} ${plural(names.length, 'gana', 'ganan')} la carrera!`,
  noWinner: 'Nadie sumó puntos.',
  summary: (amount, players) => `${words(amount)}, ${people(players)}`,

  yourPlace: (place, players, total) =>
    `Estás en el **puesto ${place}** de ${players}, con ${total}.`,
  noPoints: 'No tienes puntos en esta carrera.',
  gained: (amount, place) => `+${amount} (n.º ${place})`,
  analyseNote: 'Pulsa una palabra para ver el análisis de tus intentos.',

  joinButton: 'Unirme',
  startButton: 'Empezar',
  stopButton: 'Detener',
  nextWordButton: 'Siguiente',
  myScoreButton: 'Mis puntos',
  rematchButton: 'Revancha',
  againButton: 'Otra carrera',
  reviewButton: 'Repasar',

  alt: {
    timeLeft: (time) => `Tiempo restante: ${time}`,
    playing: (name, guesses) => `${name}, ${count(guesses, 'intento', 'intentos')} hasta ahora`,
  },
};

function people(amount: number): string {
  return count(amount, 'persona', 'personas');
}
