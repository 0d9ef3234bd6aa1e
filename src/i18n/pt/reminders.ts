import type { Translation } from '../en/messages.ts';

export const reminders: Translation['reminders'] = {
  remindButton: 'Me lembre',
  stopButton: 'Parar lembretes',
  serverButton: 'Ir para o grupo',
  hourHint: 'Escolha um horário',
  hour: (hour) => `${hour}:00`,
  offer: (zone) =>
    `Posso mandar uma DM nos dias em que você ainda não tiver jogado. A que horas? Seu fuso horário é \`${zone}\`, e dá para mudar em \`/settings\`.`,
  on: (time, zone) =>
    `⏰ Vou mandar uma DM nos dias em que você ainda não tiver jogado. Horário: **${time}** (\`${zone}\`). Permita mensagens diretas deste servidor: se uma for recusada, os lembretes param.`,
  stopped: 'Lembretes desativados. Para reativar, use `/help`.',
  reminder: '⏰ Você ainda não jogou hoje. A palavra do dia está esperando.',
};
