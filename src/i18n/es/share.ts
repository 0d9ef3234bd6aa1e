import type { Translation } from '../en/messages.ts';

export const share: Translation['share'] = {
  command: 'Convierte un resultado pegado en una imagen',
  resultOption:
    'El resultado. El resto puede ver tus opciones: omítelo para usar un formulario privado',
  menu: 'Dibujar cuadrícula',
  formTitle: 'Compartir un resultado',
  formLabel: 'Pega tu resultado',
  notPlayed:
    'Solo dibujo una partida de Wordhall tal como se jugó, y no tengo ninguna terminada que coincida.',
  notCounted: (puzzles, reason) => `Sin contar: ${puzzles}. ${reason}`,
  uncounted: {
    optedOut: 'Desactivaste el registro. Vuelve a activarlo con `/privacy`.',
    untracked: 'Este servidor desactivó el registro.',
    notCurrent: 'Un resultado cuenta desde un día antes de su puzle hasta dos días después.',
    ruledOut: 'La moderación lo anuló o te excluyó de las tablas.',
    weaker: 'Ya tienes un resultado más completo. Comparte el texto entero para corregirlo.',
  },
  onlyIn: (channel) => `En este servidor los resultados solo cuentan en ${channel}.`,
  ownOnly: 'No estoy en este servidor, así que esto solo cuenta en tus estadísticas.',
  refusals: {
    'no-header':
      'No veo ningún resultado ahí. Pega todo el texto que comparte el juego, como `Wordle 1,501 4/6` y su cuadrícula.',
    quoted: 'Ese resultado está en una cita, así que supongo que es de otra persona.',
    'in-passing':
      'Eso parece un comentario sobre una puntuación. Ponla en una línea aparte o añade su cuadrícula.',
    'not-daily': 'Esa es una partida de archivo, de práctica o ilimitada, no la diaria.',
    'other-game':
      'No conozco ese juego o variante. La opción `game` de `/wordle leaderboard` muestra los que conozco.',
    'bad-score': 'Esa puntuación no es posible en ese juego.',
    'bad-date': 'No puedo leer la fecha de ese puzle.',
    incomplete: 'Ese resultado está sin terminar, o le falta la cuadrícula o el tiempo.',
    'grid-width': 'Una fila de la cuadrícula no tiene el número de casillas de ese juego.',
    'grid-rows': 'El número de filas no coincide con la puntuación.',
    'grid-ending':
      'La cuadrícula no coincide con la puntuación: solo la última fila de una victoria es toda correcta.',
    'grid-score': 'La cuadrícula no coincide con la puntuación o no es posible en ese juego.',
  },
};
