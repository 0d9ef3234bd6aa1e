export const help = {
  command: 'How the games work',
  playButton: "Play today's word",
  pastResults: 'Results of the last two days count already. A manager can import the older ones.',
  greeting:
    'Hi, I am Wordhall!\n🟩 There is a new word to find every day.\n🎈 I host hangman: everyone types letters in chat.\n🏆 Paste your Wordle, Connections or other daily results, and I keep the standings.\n`/help` shows the rest.',
  /** What the marks on a board mean, in each set of colours. */
  legend: {
    normal: '🟩 right place, 🟨 elsewhere in the word, ⬛ not in it',
    contrast: '🟧 right place, 🟦 elsewhere in the word, ⬛ not in it',
    shapes: '● right place, ▲ elsewhere in the word, ✖ not in it',
  },
  sections: {
    daily: {
      name: 'The daily word',
      value: '`/wordle play`: five letters, six guesses\n`/wordle practice`, `/wordle coach`',
    },
    channel: {
      name: 'With the channel',
      value:
        '`/hangman start`: type letters in chat\n`/hangman host`: they guess your word\n`/wordle race`, `together`, `challenge`',
    },
    results: {
      name: 'Results and pictures',
      value:
        'Paste a result of Wordle, Connections or another daily game, and it counts.\n`/wordle today`, `/wordle leaderboard`, `/wordle stats`, `/wordle versus`, `/wordle share`, `/wordle grid`',
    },
    own: {
      name: 'Make it yours',
      value: '`/settings`, `/privacy`. For managers: `/setup`, `/import`, `/results`, `/words`',
    },
  },
};
