import type { Translation } from '../en/messages.ts';

export const rounds: Translation['rounds'] = {
  started: 'Empieza la ronda. ¡A divertirse!',
  alreadyRunning: 'Aquí ya hay una ronda en curso. Únete en su tablero.',
  over: 'Esa ronda ya terminó.',
  notYoursToStop: 'Solo quien empezó la ronda o la moderación pueden detenerla.',
  stopped: 'La ronda se detuvo.',
  stoppedBy: (name) => `${name} detuvo la ronda.`,
  expired: 'Nadie jugó durante un rato, así que la ronda terminó.',
  expires: (when) => `Termina ${when} si nadie juega.`,
  confirmStop: '¿Terminar la partida para todo el mundo y mostrar la palabra?',
  confirmStopButton: 'Terminar partida',
  stopButton: 'Rendirse',
  nextButton: 'Otra ronda',
  listOption: 'Juega con las palabras sueltas de una lista de este servidor',
  noSingleWord: (name, min, max) =>
    `La lista ${name} no tiene palabras sueltas de ${min} a ${max} letras para jugar. Wordle solo admite las letras del idioma de la lista.`,
  noWordOfLength: (name, length) =>
    `La lista ${name} no tiene palabras sueltas de ${length} letras. Omite \`length\` para jugar cualquiera.`,
  lengthNeedsList: (min, max) =>
    `Mis palabras tienen de ${min} a ${max} letras. Para otra longitud, elige una lista en \`list\`.`,
  cannotPost:
    'Discord está rechazando mis mensajes aquí, así que no empecé nada. Inténtalo de nuevo en unos minutos.',
};
