import type { Translation } from '../en/messages.ts';
import { count, list, plural } from './grammar.ts';

export const season: Translation['season'] = {
  button: 'Saison',
  start: {
    command: 'Lance une saison, avec un podium à la fin',
    nameOption: 'Le nom de la saison',
    endsOption: 'Son dernier jour (AAAA-MM-JJ)',
    gameOption: 'Le jeu qui compte (le plus joué par défaut)',
    roleOption: 'Un rôle pour qui remporte la saison',
    repeatOption: 'Lancer automatiquement la saison suivante',
    repeats: { month: 'Chaque mois', quarter: 'Chaque trimestre' },
    ends: {
      week: 'Fin de la semaine',
      month: 'Fin du mois',
      nextMonth: 'Fin du mois prochain',
      quarter: 'Fin du trimestre',
      year: 'Fin de l’année',
    },
    noName: 'Le nom d’une saison doit contenir une lettre ou un chiffre.',
    noDate: (typed, example) =>
      `Je ne lis pas de date dans « ${typed} ». Donne le dernier jour au format AAAA-MM-JJ, comme \`${example}\`.`,
    past: (date) =>
      `Cette date est passée : ${date}. Une saison se termine aujourd’hui au plus tôt.`,
    tooLong: (days) => `Une saison dure ${count(days, 'jour')} au plus.`,
    running: (name) => `La saison **${name}** est toujours en cours. \`/season end\` y met fin.`,
    started: (name) => `🏁 La saison **${name}** commence. Les résultats du jour comptent.`,
  },
  role: {
    refused: (role, cause) => `Je ne peux pas donner le rôle ${role} en récompense. ${cause}`,
    causes: {
      gone: 'Il a été supprimé.',
      everyone: 'Tout le monde l’a déjà.',
      managed: 'C’est Discord ou une application qui l’attribue.',
      permissions:
        'Il donne des permissions, et elles ne devraient pas se gagner à un jeu. Retire-les, ou crée un rôle qui n’en a aucune.',
      overwrites:
        'Il donne des permissions dans un salon, et elles ne devraient pas se gagner à un jeu. Retire-les, ou crée un rôle qui n’en a aucune.',
      managerLacks: 'Il te faut la permission « Gérer les rôles » pour le faire attribuer.',
      aboveManager:
        'Il n’est pas sous ton rôle le plus élevé, tu ne pourrais donc pas le donner toi-même.',
      botLacks:
        'Il me faut la permission « Gérer les rôles ». Donne-la à mon rôle dans Paramètres du serveur, Rôles.',
      aboveBot:
        'Il n’est pas sous mon rôle le plus élevé. Place le mien au-dessus dans Paramètres du serveur, Rôles.',
      twoFactor:
        'Ce serveur exige pour cela l’authentification à deux facteurs, et le compte propriétaire du bot ne l’a pas.',
    },
    prize: (role) => `La première place reçoit ${role}.`,
  },
  show: {
    command: 'Vois le classement de la saison, les jours restants et le palmarès',
    daysLeft: (days) => `Encore ${count(days, 'jour')}`,
    lastDay: 'Dernier jour',
    ended: 'Terminée',
    empty: 'Personne au classement',
    pastWinners: 'Palmarès',
    forgotten: 'Un jeu oublié',
    repeats: {
      month: 'Une nouvelle saison suit chaque mois.',
      quarter: 'Une nouvelle saison suit chaque trimestre.',
    },
    podiumAt: (name, when) => `Le podium de la saison **${name}** arrive ${when}.`,
  },
  end: {
    command: 'Termine la saison plus tôt',
    none: 'Aucune saison n’est en cours.',
    confirm: (name) =>
      `Terminer **${name}** maintenant ? Je publie aussitôt son podium, et aucune saison ne suit. Aujourd’hui devient son dernier jour : un résultat du jour arrivé plus tard corrige encore le podium.\n**Supprimer** efface la saison, sans podium ni titre.`,
    nowButton: 'Terminer',
    lastButton: 'Finir sans relancer',
    discardButton: 'Supprimer',
    ended: (name, channel) => `La saison **${name}** est terminée. Son podium est dans ${channel}.`,
    endedEmpty: (name) =>
      `La saison **${name}** est terminée. Son classement est vide, elle n’a donc pas de podium.`,
    last: (name) => `La saison **${name}** va jusqu’à son dernier jour, et aucune autre ne suivra.`,
    discarded: (name) => `J’ai supprimé la saison **${name}**.`,
    over: 'Cette saison est déjà terminée.',
  },
  won: (name, names, score) =>
    `🏆 ${list(names)} ${plural(names.length, 'remporte', 'remportent')} **${name}** avec ${score}.`,
  lead: (name, names, score) =>
    `📈 ${list(names)} ${plural(names.length, 'prend', 'se partagent')} la tête de la saison **${name}** avec ${score}.`,
  titles: {
    won: { week: 'Semaines gagnées', month: 'Mois gagnés', season: 'Saisons gagnées' },
    week: (weeks) => count(weeks, 'semaine'),
    month: (months) => count(months, 'mois', 'mois'),
  },
};
