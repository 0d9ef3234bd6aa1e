export const settings = {
  playerTitle: 'Your settings',
  serverTitle: 'Server settings',
  howTo: (command: string) => `To change one, add its option to ${command}.`,
  saved: 'Saved.',
  language: 'Language',
  timeZone: 'Time zone',
  colours: 'Colours',
  hard: 'Hard mode',
  tracking: 'Pasted results',
  cards: 'Answer pastes with a picture',
  recap: 'Daily recap',
  offensive: 'Allow offensive words',
  automatic: 'Automatic',
  on: 'On',
  off: 'Off',
  everywhere: 'Recorded in every channel',
  onlyIn: (channel: string) => `Recorded in ${channel}`,
  recapAt: (channel: string, hour: number) => `In ${channel} at ${hour}:00`,
  colourNames: { normal: 'Normal', contrast: 'High contrast', shapes: 'High contrast with shapes' },
  withoutChat:
    'I cannot read chat, so pasted results count only through `/wordle share`. Whoever hosts the bot can turn on the Message Content intent.',
  unknownTimeZone:
    'I do not know that time zone. Start typing your continent or capital and pick from the list, such as `Europe/London`.',
  recapNeedsChannel: 'The recap needs a channel: add `recap-channel`. Nothing was changed.',
};

export const privacy = {
  title: 'Your data',
  kept: (removalDays: number, roundDays: number) =>
    [
      'I keep your Discord id and name, your settings, your games and moves, and the results that you paste or share. I never keep chat.',
      `Practice games and channel rounds go after ${roundDays} days. A server's data goes ${removalDays} days after I am removed from it.`,
    ].join('\n\n'),
  policy: (url: string) => `Privacy policy: ${url}`,
  tracked: 'Your results are recorded for leaderboards and recaps.',
  optedOut:
    'You have opted out: no new results of yours are recorded or imported for any server. Earlier ones stay until you delete them.',
  exportButton: 'Export',
  optOutButton: 'Opt out of tracking',
  optInButton: 'Opt back in',
  deleteButton: 'Delete everything',
  exported: 'Here is everything I keep about you.',
  exportAlt: 'Your Wordhall data as JSON',
  confirm:
    'Delete your games, results, streaks and settings, in every server? This cannot be undone.',
  confirmButton: 'Yes, delete it all',
  cancelButton: 'Cancel',
  deleted:
    'Your data is deleted. Opt out with `/privacy` as well if later pastes and imports should skip you.',
  deletedOptedOut: 'Your data is deleted. I only remember that you have opted out.',
};
