import { dayOf } from './calendar.ts';

// The games in play, from docs/games.md. In each a lower score is better, and a loss is a 7.

export const LOSS = 7;

const TWO_DECIMALS = new Intl.NumberFormat('en', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

const guessing = (name, number) => ({
  name,
  number,
  points: (score) => LOSS - score,
  isWin: (score) => score < LOSS,
  text: (score) => `${score < LOSS ? score : 'X'}/6`,
  averageText: TWO_DECIMALS.format,
});

const clockText = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** `number` is that of the game's puzzle on this day. */
const NUMBERED_DAY = dayOf('2027-03-10');

export const GAMES = {
  queens: {
    name: 'Queens',
    number: 1044,
    points: (seconds) => 1 + [30, 60, 90, 150, 300].filter((limit) => seconds <= limit).length,
    isWin: () => true,
    text: clockText,
    averageText: (mean) => clockText(Math.round(mean)),
  },
  'wordhall-el': guessing('Wordhall Ελληνικά', 434),
  'wordhall-en': guessing('Wordhall English', 434),
  'wordhall-nl': guessing('Wordhall Nederlands', 434),
  wordle: guessing('Wordle', 2090),
};

export const ownGame = (language) => `wordhall-${language}`;
export const isOwnGame = (game) => game.startsWith('wordhall-');
export const numberOf = ({ game, day }) => GAMES[game].number + day - NUMBERED_DAY;
export const titleOf = (puzzle) => `${GAMES[puzzle.game].name} ${numberOf(puzzle)}`;
export const pointsOf = ({ game, score }) => GAMES[game].points(score);
export const isWin = ({ game, score }) => GAMES[game].isWin(score);

/** A result as it is compared, such as "Wordle 2090: Ann 3/6 changed". */
export const lineOf = (result) =>
  `${titleOf(result)}: ${result.player.name} ${GAMES[result.game].text(result.score)}` +
  (result.changed ? ' changed' : '');
