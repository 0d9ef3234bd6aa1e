import { count } from './grammar.ts';

export const teach = {
  menu: 'Track this game',
  thisPaste: 'From this paste I read:',
  others: (pastes: number) => `I found ${count(pastes, 'paste')} like it:`,
  notRead: 'not read',
  lowerWins: 'The lowest score wins.',
  higherWins: 'The highest score wins.',
  puzzleBy: {
    number: 'Puzzles go by their number.',
    date: 'Puzzles go by their date.',
    posting: 'A paste counts for the day on which it is posted.',
  },
  newForm: (game: string) => `Saving adds this form of the share text to **${game}**.`,
  check: 'Wrong score? Pick the right one below.',
  places: {
    count: (emoji: string) => `how many ${emoji} there are`,
    place: (emoji: string) => `the place of the ${emoji}`,
    rows: (emoji: string) => `the rows, up to one full of ${emoji}`,
    'mixed-rows': 'the rows of mixed colours',
    sum: 'the sum of the numbers in the grid',
  },
  saveButton: 'Save',
  otherGameButton: 'Another game',
  lowerButton: 'Make lowest win',
  higherButton: 'Make highest win',
  nameHint: 'The name of a game that is tracked here adds this paste to that game.',
  saved: (game: string) => `✅ This server now tracks **${game}**.`,
  mended: (game: string) => `✅ I now read this form of **${game}** too.`,
  counting: 'I am counting its earlier pastes.',
  noHistory:
    'I cannot read earlier messages here. That takes the Read Message History permission, and the Message Content intent.',
  points: "Points go by the day's placing: up to 6 in a field of four, and 1 for playing alone.",
  findButton: 'Find more',
  untracked: 'Pasted here, but not tracked. A manager can tap one to track it:',
  pastesOf: (game: string, pastes: number) => `${game}: ${count(pastes, 'paste')}`,
  noneFound: (messages: number) =>
    `I found no untracked game in the last ${count(messages, 'message')}. If I missed one, use **Apps > Track this game** on a paste of it.`,
  tracked: (game: string) =>
    `I already read that as **${game}**. If it has no ✅, \`/wordle share\` tells its player why.`,
  off: (game: string) => `**${game}** is switched off here. Switch it on in \`/games\`.`,
  onlyIn: (channel: string) => `Results only count in ${channel}. Use this on a paste there.`,
  trackingOff: 'Tracking is off in this server. Turn it on with `/setup` first.',
  fromBot: "That is a bot's message. Use this on a result that a player pasted.",
  pasteGone: 'I can no longer read that paste. Use **Apps > Track this game** on another.',
  draftGone: 'This preview is no longer open. Use **Apps > Track this game** again.',
  refusals: {
    'no-name':
      "I see no game's name there. Use this on a result as its game shares it, and not on a quote, a picture or only a link.",
    'no-score':
      'I see no score there that I could read reliably. Try a paste of a game that was won, without chat around it.',
    'not-current': 'That puzzle was not current when it was pasted. Try a newer paste.',
    'not-daily': 'That is an archive or practice game. Try a paste of the daily puzzle.',
    clash:
      'I cannot tell that paste from those of a game that is tracked here, so I would get scores wrong.',
  },
};
