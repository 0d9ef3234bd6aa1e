import type { Translation } from '../en/messages.ts';
import { count, list, plural } from './grammar.ts';

export const general: Translation['general'] = {
  locale: 'fr-FR',
  labelled: (label, value) => `${label} : ${value}`,
  andMore: (others) => count(others, 'autre'),
  someone: 'Quelqu’un',
  player: 'Membre',
  trouble: {
    failed: 'J’ai eu un souci de mon côté, ce n’est donc peut-être pas enregistré. Réessaie.',
    flooded: 'Ça fait beaucoup d’un coup. Attends dix secondes et réessaie.',
    slow: 'Je n’ai pas pu ouvrir le formulaire à temps. Réessaie.',
    unknown: 'Je ne connais pas cette commande ou ce bouton. `/help` montre ce que je sais faire.',
  },
  needsBot: (link) =>
    `Pour cela, je dois être membre du serveur, or seules mes commandes y sont. Une personne qui le gère peut [m’ajouter](<${link}>). \`/wordle play\`, \`practice\`, \`grid\`, \`share\` et \`stats\` marchent partout.`,
  needsServer: 'C’est fait pour un groupe : utilise-le sur un serveur où je suis.',
  needsManager: 'Il faut la permission « Gérer le serveur » pour faire ça.',
  mayNotSend: 'Tu ne peux pas écrire dans ce salon, ni donc y lancer quoi que ce soit.',
  lockedThread: 'Ce fil est verrouillé, je ne peux pas y écrire.',
  notInThread:
    'Je ne vois pas ce salon. Si c’est un fil privé, mentionne-moi une fois dedans et réessaie.',
  missingPermissions: (channel, names) =>
    `Dans ${channel}, il me manque ${plural(names.length, 'la permission', 'les permissions')} ${list(names.map((name) => `« ${name} »`))}. Une personne qui gère le serveur peut y remédier.`,
  permissions: {
    ViewChannel: 'Voir le salon',
    SendMessages: 'Envoyer des messages',
    SendMessagesInThreads: 'Envoyer des messages dans les fils',
    EmbedLinks: 'Intégrer des liens',
    AttachFiles: 'Joindre des fichiers',
    ReadMessageHistory: 'Voir les anciens messages',
    Connect: 'Se connecter',
    AddReactions: 'Ajouter des réactions',
  },
  meaningButton: 'Définition',
  editButton: 'Corriger',
  draftGone: 'Je n’ai plus ce que tu avais écrit. Relance la commande.',
  gameGone: 'Cette partie n’existe plus, ou n’est pas la tienne.',
  offensive: 'Cela peut blesser et n’est pas permis sur ce serveur. Choisis autre chose.',
  switchToGreek: 'Cette partie est en grec : passe ton clavier en grec. Ça ne t’a rien coûté.',
  otherAlphabet: 'Ce mot s’écrit dans un autre alphabet. Ça ne t’a rien coûté.',
};
