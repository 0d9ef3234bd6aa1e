import type { Messages } from '../en/messages.ts';

export const today: Messages['today'] = {
  command: 'Laat zien wie vandaag wat heeft gespeeld, en houd het bij',
  posted: 'Hier is het bord van vandaag.',
  open: (end) => `Nieuwe uitslagen komen hier vanzelf bij. De dag eindigt ${end}.`,
  over: 'Deze dag is voorbij.',
  everyoneButton: 'Iedereen',
  empty: 'Nog niemand heeft gespeeld.',
};
