import type { Translation } from '../en/messages.ts';

export const reminders: Translation['reminders'] = {
  remindButton: 'Erinnere mich',
  stopButton: 'Nicht mehr erinnern',
  serverButton: 'Zur Gruppe',
  hourHint: 'Uhrzeit wählen',
  hour: (hour) => `${hour}:00`,
  offer: (zone) =>
    `Ich kann dir eine Direktnachricht schicken, wenn du an einem Tag noch nicht gespielt hast. Um wie viel Uhr? Deine Zeitzone ist \`${zone}\`, mit \`/settings\` änderst du sie.`,
  on: (time, zone) =>
    `⏰ Ich schreibe dir um **${time}** (\`${zone}\`), wenn du an dem Tag noch nicht gespielt hast. Erlaube Direktnachrichten von diesem Server: Wird eine abgelehnt, enden die Erinnerungen.`,
  stopped: 'Erinnerungen sind aus. `/help` schaltet sie wieder ein.',
  reminder: '⏰ Du hast heute noch nicht gespielt. Das Tageswort wartet auf dich.',
};
