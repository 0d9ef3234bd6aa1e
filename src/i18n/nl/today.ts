import type { Translation } from '../en/messages.ts';

export const today: Translation['today'] = {
  command: 'Laat zien wie vandaag wat heeft gespeeld, en houd het bij',
  posted: 'Hier is het bord van vandaag.',
  open: (end) => `Nieuwe uitslagen komen hier vanzelf bij. De dag eindigt ${end}.`,
  activityLater:
    'Wie in de Wordle-activiteit speelt, komt er morgen bij, zodra die haar overzicht plaatst.',
  over: 'Deze dag is voorbij.',
  everyoneButton: 'Iedereen',
  empty: 'Nog niemand heeft gespeeld.',
};
