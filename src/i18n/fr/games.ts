import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const games: Translation['games'] = {
  command: 'Vois les jeux quotidiens de ce serveur, et ceux que tu as faits aujourd’hui',
  button: 'Jeux',
  title: 'Les jeux de ce serveur',
  legend: '✅ joué aujourd’hui · ⬜ pas encore',
  off: 'désactivé',
  paste: 'Colle un résultat dans le salon pour qu’il compte.',
  teachMore:
    'Il en manque un ? Utilise **Chercher plus**, ou **Applications > Suivre ce jeu** sur un résultat collé.',
  manage: 'Renommer, désactiver ou oublier…',
  taught: 'Appris sur ce serveur',
  builtIn: 'Intégré',
  byPlacing: 'Points selon le rang',
  addedForms: (forms) =>
    `${count(forms, 'format de partage ajouté', 'formats de partage ajoutés')} ici.`,
  isOn: 'Les nouveaux résultats collés comptent.',
  isOff: 'Désactivé : les nouveaux résultats ne comptent pas, les anciens restent.',
  renameButton: 'Renommer',
  onButton: 'Activer',
  offButton: 'Désactiver',
  dropFormsButton: 'Retirer les formats',
  forgetButton: 'Oublier',
  keepButton: 'Le garder',
  backButton: 'Retour',
  formTitle: 'Renommer ce jeu',
  nameLabel: 'Nom',
  forget: (game, amount) =>
    `Oublier **${game}** ? Cela supprime définitivement ${count(amount, 'résultat')} sur ce serveur.`,
  staysOff: 'Ce jeu est intégré : il reste dans la liste, désactivé.',
  forgotten: (game) => `**${game}** est oublié, et ses résultats sont en cours de suppression.`,
  gone: 'Ce serveur n’a plus ce jeu.',
  badName:
    "Un nom commence par une lettre ou un chiffre, et peut aussi contenir des espaces et `' & ! ? . , + ( ) -`.",
  nameTaken: 'Un autre jeu porte déjà ce nom ici. Choisis-en un autre.',
  tooManyGames: (most) =>
    `Un serveur peut m’apprendre ${most} jeux. Oublies-en d’abord un dans \`/games\`.`,
  tooManyForms: (most) =>
    `Un jeu peut avoir ${most} formats ajoutés. Retire-les d’abord dans \`/games\`.`,
};
