import type { Mark } from '../../wordle/scoring.ts';

/** What a cell tells the player. Alt text and the colour-blind forms go by this. */
export type Meaning =
  | Mark
  | 'wrong'
  | 'skipped'
  | 'unused'
  | 'yellow'
  | 'green'
  | 'blue'
  | 'purple'
  | 'word'
  | 'spangram'
  | 'hint'
  | 'star'
  | 'hot'
  | 'warm'
  | 'mild'
  | 'cold'
  | 'red'
  | 'orange'
  | 'brown'
  | 'black'
  | 'white'
  | 'symbol';

export type CellColour =
  'green' | 'yellow' | 'orange' | 'red' | 'blue' | 'purple' | 'brown' | 'grey' | 'white';

/** The drawings that stand in for emoji, as there is no emoji font. */
export type Outline =
  | 'tick'
  | 'cross'
  | 'arrow'
  | 'moon'
  | 'heart'
  | 'cup'
  | 'flame'
  | 'fish'
  | 'cat'
  | 'diamond'
  | 'triangle'
  | 'pentagon'
  | 'hexagon'
  | 'ring'
  | 'plus';

export interface Cell {
  readonly meaning: Meaning;
  /** The colour that the game itself uses. */
  readonly colour: CellColour;
  /** A `gap` takes a cell's room and shows nothing. A `label` shows only its text. */
  readonly shape: 'square' | 'circle' | 'star' | 'bulb' | 'gap' | 'label' | Outline;
  /** A few characters written on the cell, such as the guess that solved a board. */
  readonly text?: string;
  /** The emoji that a `symbol` stands for, which a screen reader can name. */
  readonly emoji?: string;
  /** For an arrow, eighths of a turn clockwise from up. For a moon, the quarters that are lit. */
  readonly amount?: number;
}

/** Rows may differ in length. */
export type Grid = readonly (readonly Cell[])[];

/** The cell that each code letter of a stored grid stands for. */
export type Legend = Readonly<Record<string, Cell>>;

export const GAP_CELL: Cell = { meaning: 'unused', colour: 'white', shape: 'gap' };

export function label(text: string): Cell {
  return { ...GAP_CELL, shape: 'label', text };
}

export function circle(meaning: Meaning, colour: CellColour): Cell {
  return { meaning, colour, shape: 'circle' };
}

export function square(meaning: Meaning, colour: CellColour): Cell {
  return { meaning, colour, shape: 'square' };
}

export function decodeGrid(grid: string, legend: Legend): Grid {
  return rowsOf(grid).map((row) => [...row].flatMap((code) => legend[code] ?? []));
}

export function rowsOf(grid: string): string[] {
  return grid.match(/\S+/g) ?? [];
}
