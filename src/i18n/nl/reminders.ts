import type { Translation } from '../en/messages.ts';

export const reminders: Translation['reminders'] = {
  remindButton: 'Herinner me',
  stopButton: 'Stop herinneringen',
  serverButton: 'Naar de groep',
  hourHint: 'Kies een tijd',
  hour: (hour) => `${hour}.00 uur`,
  offer: (zone) =>
    `Ik kan je één privébericht sturen op dagen dat je nog niet hebt gespeeld. Hoe laat? Je tijdzone is \`${zone}\`; met \`/settings\` kies je een andere.`,
  on: (time, zone) =>
    `⏰ Ik stuur je om **${time}** (\`${zone}\`) een privébericht als je die dag nog niet hebt gespeeld. Sta privéberichten van deze server toe: wordt er een geweigerd, dan stoppen de herinneringen.`,
  stopped: 'De herinneringen staan uit. Met `/help` zet je ze weer aan.',
  reminder: '⏰ Je hebt vandaag nog niet gespeeld. Het woord van de dag staat voor je klaar.',
};
