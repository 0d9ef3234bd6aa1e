import type { Translation } from '../en/messages.ts';
import { letters, list, plural, words } from './grammar.ts';

export const hangman: Translation['hangman'] = {
  startCommand: 'Empieza una ronda abierta a todo el canal',
  categoryOption: 'Qué tipo de palabra',
  difficultyOption: 'La dificultad de la palabra',
  turnsOption: 'Nadie puede probar dos veces seguidas si hay más gente jugando',
  listOption: 'Juega con una lista de palabras de este servidor',
  roundsOption: 'Juega un torneo con este número de palabras y un podio al final',
  hostCommand: 'Piensa una palabra o frase para que el resto la adivine',
  guessCommand: 'Prueba una letra o la palabra entera',
  guessOption: 'Una letra o la palabra entera',
  stopCommand: 'Termina la ronda o el torneo (para quien lo empezó o la moderación)',

  title: 'Ahorcado',
  categories: { animals: 'Animales', food: 'Comida', travel: 'Viajes', objects: 'Objetos' },
  difficulties: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },
  letters,
  inTurns: 'Por turnos',
  hostedBy: (name) => `Palabra de ${name}`,
  hint: (hint) => `Pista: ${hint}`,
  howTo: 'Escribe una letra o la palabra en el chat, o pulsa Adivinar.',
  howToWithoutChat:
    'Pulsa Adivinar o usa /hangman guess. Aquí no puedo leer el chat: el intent Message Content está desactivado.',
  won: (name) => `¡${name} la adivinó!`,
  lost: 'Se acabaron las vidas.',
  scores: (scores) => `Puntos: ${scores}`,
  benched: (names) => `🪑 En pausa en esta palabra: ${names}`,
  benchEnds: (when) => `de vuelta ${when} si nadie juega`,
  nextInLine: (names) => `En la fila: ${names}`,
  matchWon: (names) => `¡${list(names)} ${plural(names.length, 'gana', 'ganan')} el torneo!`,
  matchOver: 'El torneo terminó.',
  podiumTitle: 'Torneo de ahorcado',
  words,
  comingButton: 'Ya viene otra…',
  blanksAlt: (blanks) => `La palabra: ${blanks}.`,
  chancesAlt: (left, all) => `Vidas restantes: ${left}/${all}.`,
  missesAlt: (misses) => `Errores: ${misses}.`,
  sceneAlt: {
    gallows: (misses, all) => `La horca, con ${misses} de ${all} piezas dibujadas.`,
    balloons: (misses, all) =>
      `Un osito de peluche sobre un estanque. Globos reventados: ${misses} de ${all}.`,
  },
  wonAlt: 'Un osito de peluche lo celebra.',
  podiumAlt: (places) => `El podio: ${places}.`,
  startButton: 'Jugar al ahorcado',
  hostButton: 'Proponer palabra',

  guessLabel: 'Una letra o la palabra entera',
  hit: (letter) => `La **${letter}** está en la palabra.`,
  miss: (guess) => `No acertaste con **${guess}**.`,
  solved: '¡La adivinaste!',
  noRound: 'Aquí no hay ninguna ronda en curso. Empieza una con `/hangman start`.',
  betweenWords: 'La siguiente palabra llega en unos segundos. Prueba cuando aparezca su tablero.',
  onlyModeratorsStop:
    'Más gente ha jugado esta ronda del canal de juego, así que solo la moderación puede detenerla.',
  inLine: (ahead) =>
    `${ahead === 0 ? 'La tuya es la siguiente' : `La tuya está en la fila, con ${ahead} por delante`}. Empezará sola, y \`/hangman stop\` la retira.`,
  alreadyInLine: 'Ya tienes un lugar en la fila. `/hangman stop` lo libera.',
  lineFull: (length) =>
    `La fila está llena, con ${length} en espera. Inténtalo después de esta ronda.`,
  leftLine: 'Saliste de la fila. La ronda en curso continúa.',
  shortList: (length) => `La lista es corta, así que este torneo tiene ${words(length)}.`,
  listStays:
    'Es solo por esta vez: la lista del canal de juego la cambia quien gestiona el servidor.',
  notAGuess: (limit) =>
    `Prueba una letra o una palabra de hasta ${limit} letras. No perdiste nada.`,
  alreadyTried: 'Eso ya se probó. No perdiste nada.',
  hostCannotGuess: 'Tú propusiste la palabra, así que no puedes adivinar.',
  noSuchList: (name) =>
    `Este servidor no tiene una lista **${name}** con palabras para jugar. Elige una sugerencia, o pide a quien lo gestiona que la añada con \`/words add\`.`,
  listHasNoKinds:
    'Las listas del servidor no tienen categorías ni dificultad. Omite esas opciones.',
  notYourTurn: (when) =>
    `Esta ronda va por turnos. Vuelve a probar después de otra persona, o ${when} si nadie juega.`,
  sittingOut: (misses) =>
    `Tras ${misses} errores, dejas las vidas al resto hasta que se equivoque tantas veces como tú. Aún puedes ganar si dices la palabra.`,
  otherAlphabet: {
    latin: 'Esta palabra usa letras latinas (A a Z), así que cambia de teclado. No perdiste nada.',
    greek: 'Esta palabra usa letras griegas, así que cambia de teclado. No perdiste nada.',
    cyrillic: 'Esta palabra usa letras cirílicas, así que cambia de teclado. No perdiste nada.',
    other: 'Esta palabra usa otro alfabeto, así que cambia de teclado. No perdiste nada.',
  },

  hostFormTitle: 'Proponer una palabra',
  phraseLabel: 'Tu palabra o frase',
  phraseHint: (max) => `Hasta ${max} caracteres. Los números y signos se ven desde el principio`,
  languageLabel: 'Idioma de la palabra',
  languageHint: 'Decide qué es una letra: la Ñ lo es en español, y en inglés es una N',
  hintLabel: 'Una pista',
  phraseUnshowable: (sign) =>
    `El tablero no puede mostrar ${sign}. Usa letras, números y signos de puntuación.`,
  phraseTooLong: (max) => `En el tablero caben ${max} caracteres, contando los espacios.`,
  hintTooLong: (max) => `Una pista puede tener hasta ${max} caracteres.`,
  phraseTooShort: (got, min) => `Eso tiene ${letters(got)}, y una ronda necesita al menos ${min}.`,
  phraseMixed: 'Escríbela con un solo alfabeto, para que se sepa qué letras probar.',
  hintSpoils: 'La pista revela tu palabra. Elige otra.',
};
