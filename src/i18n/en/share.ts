export const share = {
  command: 'Turn a pasted result into a picture',
  resultOption: 'The result. Others can read your options: leave it out to use a private form',
  menu: 'Draw as grid',
  formTitle: 'Share a result',
  formLabel: 'Paste your result',
  notPlayed: 'I only draw a Wordhall game as it was played, and I have no such finished game.',
  notCounted: (puzzles: string, reason: string) => `Not counted: ${puzzles}. ${reason}`,
  uncounted: {
    optedOut: 'You have opted out of tracking. `/privacy` turns it back on.',
    untracked: 'This server has turned tracking off.',
    notCurrent: 'A result counts from one day before its puzzle until two days after.',
    ruledOut: 'A moderator has voided it, or excluded you from the tables.',
    weaker: 'You already have a fuller result for it. Share the whole text to correct that one.',
  },
  onlyIn: (channel: string) => `This server counts results only in ${channel}.`,
  ownOnly: 'I am not in this server, so this counts only in your own statistics.',
  refusals: {
    'no-header':
      'I see no result there. Paste the whole text that the game shares, such as `Wordle 1,501 4/6` and its grid.',
    quoted: "That result is in a quote, so I take it to be someone else's.",
    'in-passing': 'That reads as talk about a score. Put it on a line of its own, or add its grid.',
    'not-daily': 'That is an archive, practice or unlimited game, not a daily one.',
    'other-game':
      'I do not know that game or variant. The `game` option of `/wordle leaderboard` finds the ones I do.',
    'bad-score': 'That score is not possible in that game.',
    'bad-date': 'I cannot read the date of that puzzle.',
    incomplete: 'That result is unfinished, or its grid or time is missing.',
    'grid-width': 'A row of the grid has the wrong number of squares for that game.',
    'grid-rows': 'The number of rows does not match the score.',
    'grid-ending': 'The grid does not match the score: only the last row of a win is all correct.',
    'grid-score': 'The grid does not match the score, or is not possible in that game.',
  },
};
