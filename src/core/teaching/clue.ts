import type { GridScore, TextForm } from '../dailies/model/definition.ts';
import type { Unit } from '../dailies/model/scoring.ts';

/** A figure in a share's text, with some of its line on either side. */
interface Printed {
  readonly by: 'text';
  readonly before: string;
  readonly text: string;
  readonly after: string;
}

/** Something in a share that could be its score. */
export interface Clue {
  /** Null where the share is a loss by this reading. */
  readonly value: number | null;
  readonly where: Printed | GridScore;
  readonly unit: Unit;
  readonly lowerWins: boolean;
  readonly outOf?: number;
  /** Higher is likelier. */
  readonly weight: number;
  /** The ways in which a form could find it, the most trusted first. */
  readonly ways: readonly Pick<
    TextForm,
    'score' | 'within' | 'last' | 'echo' | 'losses' | 'thousandths'
  >[];
}
