export const together = {
  command: 'Share one board and six guesses with the channel',
  title: (language: string) => `Wordle together · ${language}`,
  howTo: 'Press Guess, use /wordle guess, or reply to this board.',
  howToWithoutChat: 'Press Guess or use /wordle guess.',
  won: (name: string) => `${name} found it!`,
  played: (word: string) => `**${word}** is on the channel's shared board.`,
  refused: (reason: string) => `Wordle together: ${reason}`,
  takenAsRemark: 'That looked like a remark, so it cost no row. To play it, press Guess.',
  boardChanged:
    'Someone was quicker and the board has changed. Your guess was not used, so have another look.',
  notTwice: (seconds: number) =>
    `You had the last row, so this one is for someone else. Your guess was not used. If nobody takes it within ${seconds} seconds, it is yours.`,
};
