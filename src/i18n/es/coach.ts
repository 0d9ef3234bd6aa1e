import type { Translation } from '../en/messages.ts';
import { list, plural } from './grammar.ts';

export const coach: Translation['coach'] = {
  command: 'Analiza cualquier partida de Wordle, aunque la hayas jugado en otro sitio',
  button: 'Analizar',
  title: 'Análisis de tu partida',
  summary: (skill, luck) => `Técnica ${skill} · Suerte ${luck}`,
  labels: { left: 'Quedan', skill: 'Técnica', luck: 'Suerte' },
  legend:
    'La técnica mide lo bueno que fue un intento; la suerte, cuánto ayudaron sus colores. Van de 0 a 99.',
  verdicts: {
    onlyWord: () => 'No quedaba otra palabra conocida.',
    lastChance: () => 'En el último turno solo gana una palabra que encaje, y no había otra mejor.',
    best: () => 'No había un intento mejor.',
    bestProbe: () => 'No podía ganar, pero no había una opción mejor.',
    luckyWin: (best) => `Una apuesta que salió bien; yo habría probado ${best}.`,
    couldNotWin: (best) =>
      `En el último turno solo gana una palabra que encaje con las pistas, como ${best}.`,
    wasted: (best) => `No podía ganar y no descartó nada. La jugada era ${best}.`,
    fairTry: (best) =>
      `Buen intento: encajaba con todas las pistas, aunque ${best} era más probable.`,
    longShot: (best) => `Encajaba con las pistas, pero ${best} era mucho más probable.`,
    good: (best) => `Buen intento; ${best} era un poco mejor.`,
    noChance: (best) => `No podía ganar, y ${best} sí.`,
    luckyMarks: (best) => `Esta vez funcionó, pero ${best} suele descartar más.`,
    toldLess: (best) => `${best} te habría dado más información.`,
    slower: (best) => `Desde aquí, ${best} suele ganar antes.`,
  },
  solved: '¡Resuelta!',
  wordsLeft: (left) => `${plural(left.length, 'Quedaba', 'Quedaban')} ${list(left)}.`,
  manyLeft: (amount) => `Quedaban ${amount} palabras.`,
  stepAlt: (guess, left, skill, luck) =>
    `${guess}: ${plural(left, 'queda', 'quedan')} ${left}, técnica ${skill}, suerte ${luck}.`,
  nothingToAnalyse: 'No hay intentos que analizar.',
  formTitle: 'Analizar una partida',
  answerLabel: 'La respuesta',
  guessesLabel: 'Tus intentos, en orden',
  guessesHint: 'Separados por espacios, o uno por línea. Incluye el intento ganador.',
  languageLabel: 'Idioma de la palabra',
  modeLabel: 'Modo',
  modes: { normal: 'Normal', hard: 'Modo difícil' },
  answerLength: (fewest, most) =>
    `La respuesta debe ser una sola palabra de ${fewest} a ${most} letras.`,
  unknownAnswer: (language) =>
    `La respuesta no está en mi lista de palabras (${language}). Revisa la ortografía y el idioma.`,
  tooManyGuesses: (most) => `Una partida tiene como máximo ${most} intentos.`,
  afterWin: (place) => `El intento ${place} es la respuesta, así que no puede haber otro después.`,
  badGuess: (place, reason) => `Intento ${place}: ${reason}`,
};
