import type { Translation } from '../en/messages.ts';

export const privacy: Translation['privacy'] = {
  command: 'Vois, exporte ou supprime tes données, ou refuse le suivi',
  title: 'Tes données',
  kept: (removalDays, roundDays) =>
    [
      'Je garde ton identifiant Discord, ton nom, l’identifiant de ton avatar, tes paramètres, tes parties et tes coups, ainsi que les résultats que tu colles ou partages. Je ne garde jamais les discussions.',
      `Les entraînements et les manches des salons sont effacés après ${roundDays} jours. Les données d’un serveur le sont ${removalDays} jours après mon départ.`,
    ].join('\n\n'),
  policy: (url) => `Politique de confidentialité : ${url}`,
  tracked: 'Tes résultats sont enregistrés pour les classements et les récaps.',
  optedOut:
    'Tu as refusé le suivi : plus aucun de tes résultats n’est enregistré ni importé, sur aucun serveur. Les anciens restent tant que tu ne les supprimes pas.',
  exportButton: 'Exporter',
  optOutButton: 'Refuser le suivi',
  optInButton: 'Reprendre le suivi',
  deleteButton: 'Tout supprimer',
  exported: 'Voici tout ce que je garde à ton sujet.',
  exportAlt: 'Tes données Wordhall en JSON',
  confirm:
    'Supprimer tes parties, résultats, séries et paramètres, sur tous les serveurs ? Les images de tes résultats disparaîtront aussi. C’est irréversible.\n-# Un mot du jour commencé reste noté jusqu’à ce que sa journée soit finie partout, pour qu’il ne compte pas deux fois.',
  confirmButton: 'Oui, tout supprimer',
  cancelButton: 'Annuler',
  deleted:
    'Tes données sont supprimées. Choisis aussi **Refuser le suivi** dans `/privacy` pour que je ne reprenne plus tes résultats collés ou importés.',
  deletedOptedOut: 'Tes données sont supprimées. Je retiens que tu as refusé le suivi.',
};
