import type { TextForm } from '../model/definition.ts';
import type { ReadingRefusal, Section } from '../model/game.ts';
import { isPossible, LOST, type Outcome, type Scoring } from '../model/scoring.ts';
import { type EmojiGrid, emojiRows, isOwn } from '../text/emoji-grid.ts';
import { amountOf, secondsOf } from '../text/patterns.ts';
import { HEADING_MARK, holdsAny } from '../text/template.ts';
import { gridOutcome } from './grid-score.ts';
import { lastLine } from './talk.ts';

// Whether the share of a `TextForm` is a win, and with what score.

/** A share once its puzzle and its score have been found, and cut out of its text. */
export interface Share {
  readonly text: string;
  readonly grid: EmojiGrid | undefined;
}

/** Takes the place of the score, as `HEADING_MARK` does for the heading. */
export const SCORE_MARK = '\ufff9';
const LOSS_WORDS =
  /\b(?:gave up|stumped|failed|i lost|game over|out of (?:guesses|tries|lives)|(?:did|could)(?: not|n['’]t) (?:get|guess|solve|find|finish)|unsolved|not solved)\b/i;

/** What the share says in words and figures, whatever its grid shows. */
export function printedOutcome(
  form: TextForm,
  scoring: Scoring,
  { score, time, lost }: Section['groups'],
  text: string,
): Outcome | undefined {
  if (lost) return LOST;
  const value = time ? secondsOf(time) : score ? amountOf(score, form) : undefined;
  if (value === undefined) return undefined;
  // "I gave up after 20 guesses" has a number where a win has its score. A taught game may say so
  // on a line of its own, unless it is played for points: there "Game over" ends every game.
  const above = text.slice(0, Math.max(0, text.indexOf(SCORE_MARK)));
  const underHeading =
    scoring.byPlacing && scoring.better === 'lower' && above.split(HEADING_MARK)[1];
  return LOSS_WORDS.test(`${underHeading || ''} ${lastLine(above)}`)
    ? LOST
    : { won: true, score: value };
}

export function outcomeOf(
  form: TextForm,
  scoring: Scoring,
  share: Share,
  printed: Outcome | undefined,
): Outcome | ReadingRefusal {
  const isLost = gridShowsLoss(form, scoring, share, printed?.score);
  const outcome = isLost ? LOST : (printed ?? unprintedOutcome(form, share));
  if (!outcome) return 'incomplete';
  if (outcome.score !== null && !isPossible(scoring, outcome.score)) return 'bad-score';
  if (!outcome.won && scoring.loss === null) return 'bad-score';
  // Where a grid has a row or a cell for each guess, it must agree with the printed score.
  const countsGuesses = form.echo?.by === 'rows' || form.echo?.by === 'place';
  const echoed = !isLost && scoring.unit === 'guesses' && countsGuesses && echoOf(form, share);
  return echoed && echoed.score !== outcome.score ? 'grid-score' : outcome;
}

/** A game may print a score for a loss too. Its grid then holds all those tries, and no win. */
function gridShowsLoss(
  { echo }: TextForm,
  { unit }: Scoring,
  { grid }: Share,
  tries: number | null | undefined,
): boolean {
  if (!echo || !grid) return false;
  const rows = emojiRows(grid);
  if (echo.by === 'sum') return gridOutcome(echo, rows) === LOST;
  if (unit !== 'guesses' || !tries) return false;
  if (echo.by === 'place') return gridOutcome({ ...echo, width: tries }, rows) === LOST;
  return echo.by === 'rows' && rows.length === tries && gridOutcome(echo, rows) === LOST;
}

function unprintedOutcome(form: TextForm, { text, grid }: Share): Outcome | undefined {
  if (holdsAny(text, form.losses)) return LOST;
  if (!grid || !isOwn(grid, form.emoji, 0)) return undefined;
  if (typeof form.score === 'object') return gridOutcome(form.score, emojiRows(grid));
  const aboveGrid = text.split('\n').slice(0, grid.first).join('\n');
  if (!form.above && LOSS_WORDS.test(aboveGrid)) return LOST;
  const echoed = echoOf(form, { text, grid });
  if (!echoed?.won) return undefined;
  // A number of rows can equal a score by chance, so it must be printed too. A sum hardly can.
  const numbers = aboveGrid.match(/\d+/g)?.map(Number) ?? [];
  const isPrinted = numbers.length === 1 && numbers[0] === echoed.score;
  return isPrinted || (form.echo?.by === 'sum' && numbers.length === 0) ? echoed : undefined;
}

function echoOf({ echo }: TextForm, { grid }: Share): Outcome | undefined {
  return echo && grid && gridOutcome(echo, emojiRows(grid));
}
