import { count, list, plural } from './grammar.ts';

export const season = {
  button: 'Season',
  start: {
    command: 'Start a season, with a podium at its end',
    nameOption: 'What the season is called',
    endsOption: 'Its last day, as YYYY-MM-DD',
    gameOption: 'Which game counts (the most played by default)',
    roleOption: 'A role for the champion to hold',
    repeatOption: 'Start the next season by itself',
    repeats: { month: 'Each month', quarter: 'Each quarter' },
    ends: {
      week: 'End of this week',
      month: 'End of this month',
      nextMonth: 'End of next month',
      quarter: 'End of this quarter',
      year: 'End of this year',
    },
    noName: 'A season needs a name with a letter or a digit in it.',
    noDate: (typed: string, example: string) =>
      `I cannot read "${typed}" as a date. Give the last day as YYYY-MM-DD, such as \`${example}\`.`,
    past: (date: string) => `${date} has passed. A season ends today at the earliest.`,
    tooLong: (days: number) => `A season lasts ${count(days, 'day')} at most.`,
    running: (name: string) => `**${name}** is still running. \`/season end\` ends it.`,
    started: (name: string) => `🏁 **${name}** has begun. Today's results count.`,
  },
  role: {
    refused: (role: string, cause: string) => `I cannot give ${role} to a champion. ${cause}`,
    causes: {
      gone: 'It has been deleted.',
      everyone: 'Everyone has it already.',
      managed: 'Discord or an app decides who has it.',
      permissions:
        'It carries permissions, which nobody should win in a game. Clear them, or make a role without any.',
      overwrites:
        'It carries permissions in a channel, which nobody should win in a game. Clear them, or make a role without any.',
      managerLacks: 'You need the Manage Roles permission to have it given.',
      aboveManager: 'It is not below your highest role, so you could not give it yourself.',
      botLacks: 'I need the Manage Roles permission. Give it to my role in Server Settings, Roles.',
      aboveBot: 'It is not below my highest role. Drag mine above it in Server Settings, Roles.',
      twoFactor: "This server demands two-factor login for that, and the bot's owner has none.",
    },
    prize: (role: string) => `The champion gets ${role}.`,
  },
  show: {
    command: "See the season's standings, the days left and past winners",
    daysLeft: (days: number) => `${count(days, 'day')} left`,
    lastDay: 'Last day',
    ended: 'Ended',
    empty: 'Nobody has a place yet',
    pastWinners: 'Past winners',
    forgotten: 'A forgotten game',
    repeats: {
      month: 'A new season follows each month.',
      quarter: 'A new season follows each quarter.',
    },
    podiumAt: (name: string, when: string) => `The podium of **${name}** comes ${when}.`,
  },
  end: {
    command: 'End the season early',
    none: 'No season is running.',
    confirm: (name: string) =>
      `End **${name}** now? I post its podium at once, and no season follows. Today is then its last day, so a result of today that comes in later still corrects the podium.\n**Discard** drops the season without a podium or a champion.`,
    nowButton: 'End now',
    lastButton: 'Finish, then stop',
    discardButton: 'Discard',
    ended: (name: string, channel: string) => `**${name}** has ended. Its podium is in ${channel}.`,
    endedEmpty: (name: string) =>
      `**${name}** has ended. Nobody has a place in it, so it has no podium.`,
    last: (name: string) => `**${name}** runs to its last day, and no season follows it.`,
    discarded: (name: string) => `I have discarded **${name}**.`,
    over: 'That season is over already.',
  },
  won: (name: string, names: readonly string[], score: string) =>
    `🏆 ${list(names)} ${plural(names.length, 'wins', 'win')} **${name}** with ${score}.`,
  lead: (name: string, names: readonly string[], score: string) =>
    `📈 ${list(names)} ${plural(names.length, 'takes', 'share')} the lead in **${name}** with ${score}.`,
  titles: {
    won: { week: 'Weeks won', month: 'Months won', season: 'Seasons won' },
    week: (weeks: number) => count(weeks, 'week'),
    month: (months: number) => count(months, 'month'),
  },
};
