import type { Legend } from './cells.ts';
import type { GameFacts } from './game.ts';

/**
 * Fixed words with slots between them, such as `Krillion #{number}`. Case does not matter, and a
 * space stands for any spacing. `text/template.ts` lists the slots.
 */
export type Template = string;

/** A game as plain JSON. Built-in and taught games are both written this way. */
export interface GameDefinition<Id extends string = string> extends GameFacts<Id> {
  /** The share texts that the game has had. The first that gives a result counts. */
  readonly forms: readonly Form[];
  /** How the rows of a `GuessForm` are drawn, if not in Wordle's colours. */
  readonly legend?: Legend;
}

export type Form = GuessForm | TextForm;

/** Wordle's form: a title, a number, a score out of six, and a row for each guess that agrees. */
export interface GuessForm {
  readonly title: Template;
  /** Set where no number follows the title, so that the puzzle is that of the day of posting. */
  readonly unnumbered?: boolean;
  /** Left out where it changes by day. */
  readonly width?: number;
  /** What stands for a loss in the score, besides X. */
  readonly lossMark?: string;
  /** Each square as c for correct, p for present or a for absent, if not as in Wordle. */
  readonly codes?: Readonly<Record<string, string>>;
  /** Whether a space may come between the score and the star of hard mode. */
  readonly spacedStar?: boolean;
  /** Text that marks the share of a look-alike. */
  readonly unless?: readonly Template[];
}

/** Any other share. With no `{number}` or `{date}`, its puzzle is that of the day of posting. */
export interface TextForm {
  /** What identifies the share. */
  readonly heading: Template;
  /** Set where part of the share comes before its heading. */
  readonly above?: boolean;
  /** Further text that the share must hold, such as a date that is not in the heading. */
  readonly needs?: readonly Template[];
  /** Text that marks the share of a look-alike. */
  readonly unless?: readonly Template[];
  /** Where the score is. Left out if it is in the heading. */
  readonly score?: Template | GridScore;
  /** The score stands at most this many lines under the heading, not counting empty ones. */
  readonly within?: number;
  /** Set where the score is the last match of its template, and not the first. */
  readonly last?: boolean;
  /** How the grid repeats the score, which finds it in a translated or reworded share. */
  readonly echo?: GridScore;
  /** Text that makes a share without a score a loss. */
  readonly losses?: readonly Template[];
  /** Some of the emoji of the share's grid. Left out if it has none. */
  readonly emoji?: readonly string[];
  /** Text that nobody types when talking about the game, such as its link. */
  readonly proof?: Template;
  /** Text without which a share that has no proof is only a bare score. */
  readonly badge?: Template;
  /** How many further words may stand on the lines of the heading and the score. */
  readonly spareWords?: number;
  /** Set where 3/9/2026 is always in March. Otherwise the date nearer to the posting is meant. */
  readonly monthFirst?: boolean;
  /** Set where 1.250 is one and a quarter, and not a number with grouped digits. */
  readonly thousandths?: boolean;
  /** The date of puzzle 0, for a numbered form of a game that has no `dayZero`. */
  readonly dayZero?: string;
}

/** A score that is worked out from the emoji grid. */
export type GridScore =
  /** How often one emoji occurs. */
  | { readonly by: 'count'; readonly emoji: string }
  /** The place of the winning emoji in the grid. A grid of `width` cells without it is a loss. */
  | { readonly by: 'place'; readonly emoji: string; readonly width: number }
  /** The number of rows, the last of which holds only the winning emoji. */
  | { readonly by: 'rows'; readonly emoji: string; readonly width: number }
  /** The number of rows of mixed emoji. A game that ends on one is lost. */
  | { readonly by: 'mixed-rows'; readonly width: number }
  /** The sum of the keycap digits, where the emoji `zero` is 0. A red square among them is a loss. */
  | { readonly by: 'sum'; readonly zero?: string };
