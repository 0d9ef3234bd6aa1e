import type { Translation } from '../en/messages.ts';

export const today: Translation['today'] = {
  command: 'Zeig, wer heute was gespielt hat, immer aktuell',
  posted: 'Hier ist die Tagesübersicht.',
  open: (end) => `Neue Ergebnisse erscheinen hier sofort. Der Tag endet ${end}.`,
  activityLater:
    'Wer in der Wordle-Aktivität spielt, kommt morgen dazu, wenn sie ihren Rückblick postet.',
  over: 'Dieser Tag ist vorbei.',
  everyoneButton: 'Alle',
  empty: 'Noch hat niemand gespielt.',
};
