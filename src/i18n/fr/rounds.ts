import type { Translation } from '../en/messages.ts';

export const rounds: Translation['rounds'] = {
  started: 'C’est parti. Amuse-toi bien !',
  alreadyRunning: 'Une manche est déjà en cours ici. Rejoins-la !',
  over: 'Cette manche est terminée.',
  notYoursToStop: 'Seule la personne qui a lancé la manche, ou la modération, peut l’arrêter.',
  stopped: 'La manche a été arrêtée.',
  stoppedBy: (name) => `${name} a arrêté la manche.`,
  expired: 'Personne n’a joué depuis un moment, la manche est donc terminée.',
  expires: (when) => `Se termine ${when} si personne ne joue.`,
  confirmStop: 'Arrêter cette partie pour tout le monde et dévoiler le mot ?',
  confirmStopButton: 'Arrêter la partie',
  stopButton: 'Abandonner',
  nextButton: 'Manche suivante',
  listOption: 'Jouer les mots simples d’une des listes de ce serveur',
  noSingleWord: (name, min, max) =>
    `La liste ${name} n’a aucun mot simple de ${min} à ${max} lettres à jouer. Wordle n’accepte que les lettres de la langue de la liste.`,
  noWordOfLength: (name, length) =>
    `La liste ${name} n’a aucun mot simple de ${length} lettres. Omets \`length\` pour jouer les autres.`,
  lengthNeedsList: (min, max) =>
    `Mes mots ont de ${min} à ${max} lettres. Pour une autre longueur, choisis une liste avec \`list\`.`,
  cannotPost:
    'Discord refuse mes messages ici pour le moment, je n’ai donc rien lancé. Réessaie dans quelques minutes.',
};
