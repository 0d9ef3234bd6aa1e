import { leadOf } from '../../places.ts';

export type Unit =
  'guesses' | 'extra guesses' | 'mistakes' | 'hints' | 'seconds' | 'points' | 'percent' | 'stars';

export interface Outcome {
  readonly won: boolean;
  /** In the game's unit. Null for a loss in a game that gives a loss no score. */
  readonly score: number | null;
}

export const LOST: Outcome = { won: false, score: null };

export interface Scoring {
  readonly unit: Unit;
  readonly better: 'lower' | 'higher';
  /** The best score there is. */
  readonly best: number;
  /** The worst score that earns 6 points, then 5, and so on. Each band missed costs a point. */
  readonly bands: readonly number[];
  /** What a loss counts as in an average: one worse than the worst win. Null if none can lose. */
  readonly loss: number | null;
  /** Set where a score reads as a fraction, such as 4/6. */
  readonly outOf?: number;
  /** Set where a score may have decimals. */
  readonly decimals?: boolean;
  /** Set for a taught game. Nobody knows its `best` or `bands`, so `placingPoints` applies. */
  readonly byPlacing?: boolean;
}

/** The wins that earn one number of points: a bar of a distribution. */
export interface Bucket {
  readonly points: number;
  readonly best: number;
  /** Null where a win can be as bad as it likes. */
  readonly worst: number | null;
}

export const MAX_POINTS = 6;

/** Worse than any win, and small enough for a 32-bit column. */
const LOSS_RANK = 1_000_000_000;

/** No score is larger, whatever its sign, so that every rank stays below that of a loss. */
const MAX_SCORE = 800_000_000;
/** Scores up to this size are ranked to a thousandth, and larger ones to a whole number. */
const FINELY_RANKED = 100_000;

const POINTS_ALONE = 1;
const MIDDLE_POINTS = MAX_POINTS / 2;

/** In a game that goes by placing, this is what the score earns while nobody else has played. */
export function pointsFor(scoring: Scoring, { won, score }: Outcome): number {
  if (!won || score === null) return 0;
  if (scoring.byPlacing) return POINTS_ALONE;
  return MAX_POINTS - scoring.bands.filter((band) => isWorse(scoring, score, band)).length;
}

/**
 * The points of everyone who played one puzzle, in the order given. A loss earns 0, and a win with
 * nobody to beat 1. In company a win starts from 3, gains up to 3 for the share of the others that
 * it beat, and drops as much for the share that beat it, to no less than 1. Fewer than three others
 * count as three, so 6 takes a field of four.
 */
export function placingPoints(scoring: Scoring, outcomes: readonly Outcome[]): number[] {
  const ranks = outcomes.map((outcome) => rankFor(scoring, outcome));
  const others = ranks.length - 1;
  return ranks.map((rank) => {
    if (rank === LOSS_RANK) return 0;
    if (others === 0) return POINTS_ALONE;
    const gain = Math.round(
      (MIDDLE_POINTS * leadOf(rank, ranks)) / Math.max(others, MIDDLE_POINTS),
    );
    return Math.max(POINTS_ALONE, MIDDLE_POINTS + gain);
  });
}

/** A whole number that is lower for a better result. It is negative in some taught games. */
export function rankFor(scoring: Scoring, { won, score }: Outcome): number {
  if (!won || score === null) return LOSS_RANK;
  const behind = (score - scoring.best) * stepOf(scoring);
  const fine = scoring.decimals ? Math.max(-FINELY_RANKED, Math.min(behind, FINELY_RANKED)) : 0;
  // Adding 0 turns -0 into 0.
  return Math.round(fine * 1000 + (behind - fine)) + 0;
}

/** The score that has this rank. Null for a loss. */
export function scoreFor(scoring: Scoring, rank: number): number | null {
  if (rank === LOSS_RANK) return null;
  const fine = scoring.decimals
    ? Math.max(-FINELY_RANKED, Math.min(rank / 1000, FINELY_RANKED))
    : 0;
  const behind = fine + (rank - Math.round(fine * 1000));
  return Math.round((scoring.best + behind * stepOf(scoring)) * 1000) / 1000;
}

/** Whether a win can have this score. */
export function isPossible(scoring: Scoring, score: number): boolean {
  if (Math.abs(score) > MAX_SCORE || score > (scoring.outOf ?? Infinity)) return false;
  if (scoring.byPlacing) return score > 0 || !['guesses', 'seconds'].includes(scoring.unit);
  const isWhole = scoring.decimals || Number.isInteger(score);
  return isWhole && score >= 0 && !isWorse(scoring, scoring.best, score);
}

export function averagedFor(scoring: Scoring, { won, score }: Outcome): number {
  const { loss } = scoring;
  if (loss === null) return score ?? 0;
  if (!won || score === null) return loss;
  if (scoring.byPlacing) return score;
  // In a game with no limit on guesses, giving up must not beat a long win.
  return isWorse(scoring, loss, score) ? score : loss - stepOf(scoring);
}

/** In a game that goes by placing, a bucket's `best` and `worst` are its points. */
export function bucketsFor(scoring: Scoring): Bucket[] {
  if (scoring.byPlacing) {
    const allPoints = Array.from({ length: MAX_POINTS }, (_, index) => MAX_POINTS - index);
    return allPoints.map((points) => ({ points, best: points, worst: points }));
  }
  const step = stepOf(scoring);
  const starts = [scoring.best, ...scoring.bands.map((band) => band + step)];
  return starts.map((best, index) => ({
    points: MAX_POINTS - index,
    best,
    worst: scoring.bands[index] ?? (best + step === scoring.loss ? best : null),
  }));
}

function isWorse(scoring: Scoring, score: number, other: number): boolean {
  return (score - other) * stepOf(scoring) > 0;
}

/** What to add to a score to make it one worse. */
function stepOf({ better }: Scoring): 1 | -1 {
  return better === 'lower' ? 1 : -1;
}
