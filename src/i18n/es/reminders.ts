import type { Translation } from '../en/messages.ts';

export const reminders: Translation['reminders'] = {
  remindButton: 'Recuérdamelo',
  stopButton: 'No más recordatorios',
  serverButton: 'Ir al grupo',
  hourHint: 'Elige una hora',
  hour: (hour) => `${hour}:00`,
  offer: (zone) =>
    `Puedo enviarte un MD los días en que aún no hayas jugado. ¿A qué hora? Tu zona horaria es \`${zone}\`, y se cambia con \`/settings\`.`,
  on: (time, zone) =>
    `⏰ Te enviaré un MD los días en que aún no hayas jugado. Hora: **${time}** (\`${zone}\`). Permite los mensajes directos de este servidor: si se rechaza uno, los recordatorios se detienen.`,
  stopped: 'Recordatorios desactivados. Vuelve a activarlos con `/help`.',
  reminder: '⏰ Hoy aún no has jugado. La palabra del día te espera.',
};
