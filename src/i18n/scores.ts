import {
  type Bucket,
  type DailyGame,
  type Detail,
  type GameOutcome,
  type Puzzle,
  puzzleNumber,
} from '../core/dailies/index.ts';
import type { Messages } from './en/messages.ts';
import { dateText, decimalText, numberText } from './formats.ts';

const LARGEST_SHOWN_TOTAL = 100;

type Scored = GameOutcome & { readonly detail?: Detail };

/** "Wordle 1,501", or "Mini Crossword 6 Oct 2026" for a game that dates its puzzles. */
export function puzzleTitle(t: Messages, puzzle: Puzzle): string {
  return `${puzzle.game.name} ${puzzleLabel(t, puzzle)}`;
}

/** The number or date that tells a puzzle from the others of its game. */
export function puzzleLabel(t: Messages, puzzle: Puzzle): string {
  const number = puzzleNumber(puzzle);
  return number === null ? dateText(t, puzzle.day, { dateStyle: 'medium' }) : numberText(t, number);
}

/** A score for a narrow column, without its unit: "4/6*", "0:47", "2", or "X" for a loss. */
export function scoreFigure(t: Messages, { game, won, score, detail }: Scored): string {
  const figure = won && score !== null ? amountText(t, game, score) : 'X';
  const outOf = detail?.turns ?? shownTotal(game);
  return outOf === undefined ? figure : `${figure}/${outOf}${detail?.hard ? '*' : ''}`;
}

/** A score for a sentence: "4/6*", "0:47", "2 mistakes" or "not solved". */
export function scoreText(t: Messages, result: Scored): string {
  const { unit } = result.game.scoring;
  const outOf = shownTotal(result.game);
  const isFraction = outOf !== undefined && (unit === 'guesses' || unit === 'points');
  if (unit === 'seconds' || unit === 'percent' || isFraction) return scoreFigure(t, result);
  return result.won && result.score !== null
    ? t.dailies.amounts[unit](result.score)
    : t.dailies.lost;
}

/** An average of `averagedScore`, without its unit: "3.86", "1:07" or "37,415". */
export function averageText(t: Messages, game: DailyGame, average: number): string {
  if (game.scoring.unit === 'seconds') return clockText(Math.round(average));
  return decimalText(t, average, average < 10 ? 2 : Number(average < 100));
}

/** What a game's scores measure, as a heading: "Guesses" or "Time". */
export function unitName(t: Messages, game: DailyGame): string {
  return t.dailies.units[game.scoring.unit];
}

/** The label of a distribution's bar: "3", "≤ 0:30" or "> 5:00". */
export function bucketLabel(t: Messages, game: DailyGame, { points, best, worst }: Bucket): string {
  if (game.scoring.byPlacing) return t.dailies.amounts.points(points);
  if (best === worst) return amountText(t, game, best);
  const isLowerBetter = game.scoring.better === 'lower';
  if (worst !== null) return `${isLowerBetter ? '≤' : '≥'} ${amountText(t, game, worst)}`;
  return isLowerBetter
    ? `> ${amountText(t, game, best - 1)}`
    : `< ${amountText(t, game, best + 1)}`;
}

/** The bottom of a score's fraction, unless it would make the score too long for a column. */
function shownTotal(game: DailyGame): number | undefined {
  const { outOf } = game.scoring;
  return outOf !== undefined && outOf <= LARGEST_SHOWN_TOTAL ? outOf : undefined;
}

function amountText(t: Messages, game: DailyGame, amount: number): string {
  const { unit } = game.scoring;
  if (unit === 'seconds') return clockText(amount);
  return numberText(t, amount) + (unit === 'percent' ? '%' : '');
}

/** M:SS, or H:MM:SS from an hour up, with any fraction of a second. */
export function clockText(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const two = (part: number): string => String(part).padStart(2, '0');
  const fraction = seconds
    .toFixed(3)
    .slice(-4)
    .replace(/\.?0+$/, '');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(Math.floor(seconds % 60))}${fraction}`;
}
