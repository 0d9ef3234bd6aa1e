import type { Translation } from '../en/messages.ts';
import { count, results } from './grammar.ts';

export const teach: Translation['teach'] = {
  menu: 'Registrar este juego',
  thisPaste: 'En este resultado leo:',
  others: (pastes) => `Encontré ${count(pastes, 'resultado parecido', 'resultados parecidos')}:`,
  notRead: 'sin leer',
  lowerWins: 'Gana la puntuación más baja.',
  higherWins: 'Gana la puntuación más alta.',
  puzzleBy: {
    number: 'Los puzles van por número.',
    date: 'Los puzles van por fecha.',
    posting: 'Un resultado cuenta para el día en que se publica.',
  },
  newForm: (game) => `Al guardar, este formato de resultado se añade a **${game}**.`,
  check: '¿No es esa la puntuación? Elige la correcta abajo.',
  places: {
    count: (emoji) => `la cantidad de ${emoji}`,
    place: (emoji) => `la posición de ${emoji}`,
    rows: (emoji) => `las filas, hasta una llena de ${emoji}`,
    'mixed-rows': 'las filas de colores mezclados',
    sum: 'la suma de los números de la cuadrícula',
  },
  saveButton: 'Guardar',
  otherGameButton: 'Otro juego',
  lowerButton: 'Que gane la menor',
  higherButton: 'Que gane la mayor',
  nameHint: 'Con el nombre de un juego ya registrado aquí, este resultado se añade a ese juego.',
  saved: (game) => `✅ Este servidor ya registra **${game}**.`,
  mended: (game) => `✅ Ahora también leo este formato de **${game}**.`,
  counting: 'Estoy contando sus resultados anteriores.',
  noHistory:
    'No puedo leer los mensajes anteriores. Necesito el permiso Leer el historial de mensajes y el intent Message Content.',
  points: 'Los puntos van por el puesto del día: hasta 6 si juegan cuatro, y 1 por jugar a solas.',
  findButton: 'Buscar más',
  untracked:
    'Se pegaron aquí, pero no se registran. Quien gestiona el servidor puede pulsar uno para registrarlo:',
  pastesOf: (game, pastes) => `${game}: ${results(pastes)}`,
  noneFound: (messages) =>
    `Revisé ${count(messages, 'mensaje reciente', 'mensajes recientes')} y no encontré juegos sin registrar. Si se me escapó alguno, usa **Aplicaciones > Registrar este juego** en uno de sus resultados.`,
  tracked: (game) =>
    `Ya leo eso como **${game}**. Si no tiene ✅, \`/wordle share\` le dice por qué a quien lo jugó.`,
  off: (game) => `**${game}** está desactivado aquí. Actívalo en \`/games\`.`,
  onlyIn: (channel) => `Los resultados solo cuentan en ${channel}. Usa esto en uno pegado allí.`,
  trackingOff: 'El registro está desactivado en este servidor. Actívalo primero con `/setup`.',
  fromBot: 'Ese mensaje es de un bot. Usa esto en un resultado que haya pegado una persona.',
  pasteGone: 'Ya no puedo leer ese resultado. Usa **Aplicaciones > Registrar este juego** en otro.',
  draftGone:
    'Esta vista previa ya se cerró. Vuelve a usar **Aplicaciones > Registrar este juego**.',
  refusals: {
    'no-name':
      'No veo el nombre de ningún juego. Usa esto en un resultado tal como lo comparte su juego, no en una cita, una imagen o un simple enlace.',
    'no-score':
      'No veo una puntuación que pueda leer con seguridad. Prueba con una partida ganada, sin más texto alrededor.',
    'not-current':
      'Ese puzle no era el actual cuando se pegó. Prueba con un resultado más reciente.',
    'not-daily':
      'Esa es una partida de archivo o de práctica. Prueba con un resultado del puzle diario.',
    clash:
      'No distingo ese resultado de los de un juego ya registrado aquí, así que confundiría las puntuaciones.',
  },
};
