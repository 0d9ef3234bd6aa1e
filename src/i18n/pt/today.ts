import type { Translation } from '../en/messages.ts';

export const today: Translation['today'] = {
  command: 'Mostre quem jogou o quê hoje, sempre atualizado',
  posted: 'Aqui está o quadro de hoje.',
  open: (end) => `Os resultados aparecem aqui conforme chegam. O dia termina ${end}.`,
  activityLater: 'Quem joga na Atividade do Wordle entra amanhã, quando ela postar o resumo.',
  over: 'Este dia já acabou.',
  everyoneButton: 'Todo mundo',
  empty: 'Ninguém jogou ainda.',
};
