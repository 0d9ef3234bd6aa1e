export const today = {
  command: 'Show who has played what today, and keep it up to date',
  posted: "Here is today's board.",
  open: (end: string) => `Results appear here as they come in. The day ends ${end}.`,
  activityLater:
    'Those who play in the Wordle Activity are added tomorrow, when it posts its recap.',
  over: 'This day is over.',
  everyoneButton: 'Everyone',
  empty: 'Nobody has played yet.',
};
