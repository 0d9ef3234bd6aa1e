import type { Translation } from '../en/messages.ts';

export const today: Translation['today'] = {
  command: 'Muestra quién ha jugado qué hoy, y lo mantiene al día',
  posted: 'Aquí está el tablero de hoy.',
  open: (end) => `Los resultados aparecen aquí a medida que llegan. El día termina ${end}.`,
  activityLater:
    'Quienes juegan en la Actividad de Wordle se añaden mañana, cuando publique su resumen.',
  over: 'Este día ya terminó.',
  everyoneButton: 'Ver todo',
  empty: 'Nadie ha jugado todavía.',
};
