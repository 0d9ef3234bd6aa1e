import { bucketsOf, canBeLost, type DailyGame, type Result } from '../../core/dailies/index.ts';
import type { Messages } from '../../i18n/messages.ts';
import { bucketLabel } from '../../i18n/scores.ts';
import type { Bar } from '../../render/distribution.ts';

export const LOSS = 'X';

/** How often each score comes up among results of one game, best first. */
export function barsOf(t: Messages, game: DailyGame, results: readonly Result[]): Bar[] {
  const wins = bucketsOf(game).map((bucket) => ({
    points: bucket.points,
    label: bucketLabel(t, game, bucket),
  }));
  return [...wins, ...(canBeLost(game) ? [{ points: 0, label: LOSS }] : [])].map(
    ({ points, label }) => ({
      label,
      count: results.filter((result) => result.points === points).length,
      isLoss: points === 0,
    }),
  );
}
