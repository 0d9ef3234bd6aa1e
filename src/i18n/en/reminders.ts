export const reminders = {
  remindButton: 'Remind me',
  stopButton: 'Stop reminders',
  serverButton: 'Go to the group',
  hourHint: 'Pick an hour',
  hour: (hour: number) => `${hour}:00`,
  offer: (zone: string) =>
    `I can send you one DM on days when you have not played yet. At what time? Your time zone is \`${zone}\`, and \`/settings\` changes it.`,
  on: (time: string, zone: string) =>
    `⏰ I will DM you at **${time}** (\`${zone}\`) on days when you have not played yet. Allow DMs from this server: if one is refused, the reminders stop.`,
  stopped: 'Reminders are off. `/help` turns them back on.',
  reminder: "⏰ You have not played yet today. Today's word is waiting for you.",
};
