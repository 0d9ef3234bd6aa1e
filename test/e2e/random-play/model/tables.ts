import { GAMES, isWin, pointsOf } from './games.ts';

// Sums over results, from docs/leaderboards.md.

const sum = (values) => values.reduce((total, value) => total + value, 0);
const within = (results, { first, last }) =>
  results.filter(({ day }) => day >= first && day <= last);
const meanScore = (results) => sum(results.map(({ score }) => score)) / results.length;

export const hasCrown = (result, results) =>
  isWin(result) &&
  !results.some(
    ({ game, day, score }) => game === result.game && day === result.day && score < result.score,
  );

/** More points, then the better average score, then more crowns, then fewer games. */
const byMerit = (a, b) =>
  b.points - a.points || a.mean - b.mean || b.crowns - a.crowns || a.played - b.played;

/** Best first. `game` may be 'all', whose scores cannot be compared. */
function talliesOf(everything, game, period) {
  const results = within(everything, period).filter((each) => [each.game, 'all'].includes(game));
  const tallies = [...new Set(results.map(({ player }) => player))].map((player) => {
    const own = results.filter((result) => result.player === player);
    return {
      name: player.name,
      played: own.length,
      points: sum(own.map(pointsOf)),
      crowns: own.filter((result) => hasCrown(result, results)).length,
      mean: game === 'all' ? 0 : meanScore(own),
      changed: own.some(({ changed }) => changed),
    };
  });
  return tallies.sort((a, b) => byMerit(a, b) || a.name.localeCompare(b.name));
}

/** Players who are level on points share a place. */
export function tableOf(results, game, period) {
  const tallies = talliesOf(results, game, period);
  const needed = Math.min(10, Math.max(...tallies.map(({ played }) => played)) / 2);
  const averageOf = ({ points, played, mean }) =>
    game === 'all' ? GAMES.wordle.averageText(points / played) : GAMES[game].averageText(mean);
  return tallies.map(({ played, mean, ...row }) => ({
    ...row,
    place: 1 + tallies.filter(({ points }) => points > row.points).length,
    average: played >= needed ? averageOf({ ...row, played, mean }) : undefined,
  }));
}

export function mostPlayed(results, period) {
  const played = (game) => within(results, period).filter((each) => each.game === game).length;
  const [game] = Object.keys(GAMES).sort((a, b) => played(b) - played(a));
  return played(game) > 0 ? game : undefined;
}

/** The top of the table of a period's most played game, with its ties broken. */
export function podiumOf(results, period) {
  const game = mostPlayed(results, period);
  const scorers = talliesOf(results, game, period).filter(({ points }) => points > 0);
  const rows = scorers.map((tally) => ({
    place: 1 + scorers.filter((other) => byMerit(other, tally) < 0).length,
    name: tally.name,
    points: tally.points,
    changed: tally.changed,
  }));
  return rows.length > 0 ? { game: GAMES[game].name, rows } : undefined;
}

/** How many of `days` lie in a row that ends on `last`. */
export function runUpTo(days, last) {
  return days.includes(last) ? 1 + runUpTo(days, last - 1) : 0;
}

/** Of one player's results at one game. */
export function statisticsOf(results, today) {
  const played = results.map(({ day }) => day);
  const won = results.filter(isWin).map(({ day }) => day);
  // A streak is over once the day after it has been lost, or has passed.
  const isAlive = (day) => day + 1 >= today && !played.includes(day + 1);
  const longest = (ends) => Math.max(0, ...ends.map((day) => runUpTo(won, day)));
  return {
    played: played.length,
    average: GAMES[results[0].game].averageText(meanScore(results)),
    currentStreak: longest(won.filter(isAlive)),
    bestStreak: longest(won),
  };
}
