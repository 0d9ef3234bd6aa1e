import type { Translation } from '../en/messages.ts';

export const reminders: Translation['reminders'] = {
  remindButton: 'Me le rappeler',
  stopButton: 'Arrêter les rappels',
  serverButton: 'Voir le groupe',
  hourHint: 'Choisis une heure',
  hour: (hour) => `${hour}:00`,
  offer: (zone) =>
    `Je peux t’envoyer un MP les jours où tu n’as pas encore joué. À quelle heure ? Ton fuseau horaire est \`${zone}\`, et \`/settings\` permet d’en changer.`,
  on: (time, zone) =>
    `⏰ Je t’enverrai un MP à **${time}** (\`${zone}\`) les jours où tu n’as pas encore joué. Autorise les messages privés de ce serveur : si l’un d’eux est refusé, les rappels s’arrêtent.`,
  stopped: 'Les rappels sont désactivés. `/help` les réactive.',
  reminder: '⏰ Tu n’as pas encore joué aujourd’hui. Le mot du jour t’attend.',
};
