import type { Translation } from '../en/messages.ts';

export const together: Translation['together'] = {
  command: 'Partage une grille et six essais avec le salon',
  title: (language) => `Wordle en équipe · ${language}`,
  howTo: 'Appuie sur Deviner, utilise /wordle guess ou réponds à cette grille.',
  howToWithoutChat: 'Appuie sur Deviner ou utilise /wordle guess.',
  won: (name) => `${name} a trouvé !`,
  played: (word) => `**${word}** est sur la grille commune du salon.`,
  refused: (reason) => `Wordle en équipe : ${reason}`,
  takenAsRemark:
    'Ça ressemblait à un commentaire, aucune ligne n’est donc perdue. Pour jouer ce mot, appuie sur Deviner.',
  boardChanged:
    'Quelqu’un a été plus rapide et la grille a changé. Ton essai n’a pas été joué : jettes-y un nouveau coup d’œil.',
  notTwice: (seconds) =>
    `Tu as joué la dernière ligne, celle-ci est donc pour quelqu’un d’autre. Ton essai n’a pas été joué. Si personne ne la prend d’ici ${seconds} secondes, elle est à toi.`,
};
