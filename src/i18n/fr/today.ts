import type { Translation } from '../en/messages.ts';

export const today: Translation['today'] = {
  command: 'Montre qui a joué à quoi aujourd’hui, en direct',
  posted: 'Voici le tableau du jour.',
  open: (end) => `Les résultats s’affichent ici au fur et à mesure. La journée se termine ${end}.`,
  activityLater:
    'Les parties de l’Activité Wordle sont ajoutées demain, quand elle publie son récap.',
  over: 'Cette journée est terminée.',
  everyoneButton: 'Tout le monde',
  empty: 'Personne n’a encore joué.',
};
