export const privacy = {
  command: 'See, export or delete what is kept about you, or opt out of tracking',
  title: 'Your data',
  kept: (removalDays: number, roundDays: number) =>
    [
      'I keep your Discord id, name and avatar id, your settings, your games and moves, and the results that you paste or share. I never keep chat.',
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
    'Delete your games, results, streaks and settings, in every server? Your result cards go too. This cannot be undone.\n-# A daily word that you have begun stays noted until its day is over everywhere, so that it cannot count twice.',
  confirmButton: 'Yes, delete it all',
  cancelButton: 'Cancel',
  deleted:
    'Your data is deleted. Opt out with `/privacy` as well if later pastes and imports should skip you.',
  deletedOptedOut: 'Your data is deleted. I will remember that you have opted out.',
};
