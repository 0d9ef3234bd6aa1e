import type { Translation } from '../en/messages.ts';

export const privacy: Translation['privacy'] = {
  command: 'Mira, exporta o elimina tus datos, o desactiva el registro de tus resultados',
  title: 'Tus datos',
  kept: (removalDays, roundDays) =>
    [
      'Guardo tu ID de Discord, tu nombre y el ID de tu avatar, tus ajustes, tus partidas y jugadas, y los resultados que pegas o compartes. Nunca guardo el chat.',
      `Las partidas de práctica y las rondas de canal se eliminan a los ${roundDays} días. Los datos de un servidor, ${removalDays} días después de que me quiten de él.`,
    ].join('\n\n'),
  policy: (url) => `Política de privacidad: ${url}`,
  tracked: 'Tus resultados se registran para las clasificaciones y los resúmenes.',
  optedOut:
    'Desactivaste el registro: no se registran ni importan resultados nuevos tuyos en ningún servidor. Los anteriores se conservan hasta que los elimines.',
  exportButton: 'Exportar',
  optOutButton: 'Desactivar registro',
  optInButton: 'Activar registro',
  deleteButton: 'Eliminar todo',
  exported: 'Aquí está todo lo que guardo sobre ti.',
  exportAlt: 'Tus datos de Wordhall en JSON',
  confirm:
    '¿Eliminar tus partidas, resultados, rachas y ajustes en todos los servidores? También se eliminan tus tarjetas de resultado. No se puede deshacer.\n-# Si empezaste una palabra del día, queda anotada hasta que ese día termine en todo el mundo, para que no cuente dos veces.',
  confirmButton: 'Sí, eliminar todo',
  cancelButton: 'Cancelar',
  deleted:
    'Tus datos se eliminaron. Si tampoco quieres que cuente lo que se pegue o importe más adelante, pulsa Desactivar registro en `/privacy`.',
  deletedOptedOut: 'Tus datos se eliminaron. Recordaré que desactivaste el registro.',
};
