import type { WordLanguage } from '../../languages/index.ts';
import type { Grid } from './cells.ts';
import type { Outcome, Scoring } from './scoring.ts';

/** What a result is drawn from, as plain JSON. Only its own game can interpret it. */
export interface Detail {
  /** One code letter a cell, with a space between rows. Empty when there is no grid. */
  readonly grid: string;
  /** A grid kept as its own emoji and numbers, with commas between cells and spaces between rows. */
  readonly emoji?: string;
  readonly hard?: boolean;
  /** The guesses allowed, on a day when they differ from the game's usual number. */
  readonly turns?: number;
}

/** One heading in a message, with the text around it. */
export interface Section {
  /** The named groups of the game's `heading`. */
  readonly groups: Readonly<Partial<Record<string, string>>>;
  /** The last of the text before the heading, back to the heading of the result before it. */
  readonly before: string;
  /** The text after the heading, up to the next heading of any game. */
  readonly body: string;
  /** The day on which the message was sent. */
  readonly sentDay: number;
}

/** What a game's reader makes of a section. A share gives its puzzle's number or its date. */
export interface Reading extends Outcome {
  readonly puzzle: { readonly number: number } | { readonly day: number };
  readonly detail: Detail;
  /** Only a score, without the rest of the game's share text. */
  readonly bare: boolean;
}

export type ReadingRefusal =
  | 'not-daily'
  | 'other-game'
  | 'bad-score'
  | 'bad-date'
  | 'incomplete'
  | 'in-passing'
  | 'grid-width'
  | 'grid-rows'
  | 'grid-ending'
  | 'grid-score';

export interface GameFacts<Id extends string = string> {
  /** Stored with every result, so it never changes. */
  readonly id: Id;
  readonly name: string;
  /** Where to play it. Left out for the bot's own games, and where a share names no site. */
  readonly link?: string;
  /** The date of puzzle 0, as YYYY-MM-DD. A game without one dates its puzzles. */
  readonly dayZero?: string;
  /** How many days earlier than its number says a puzzle may have been current. */
  readonly slackDays?: number;
  /** Set for the games that are played in this bot. */
  readonly ownLanguage?: WordLanguage;
  readonly scoring: Scoring;
}

/** Reads one form of a game's share text. */
export interface Reader {
  /** Words, one of which is in every such share. Other chat is not read. */
  readonly keywords: readonly string[];
  /** Finds the share. It needs the `g` flag, and every repeat in it a bound. */
  readonly heading: RegExp;
  read(section: Section): Reading | ReadingRefusal;
}

export interface DailyGame<Id extends string = string> extends GameFacts<Id> {
  readonly readers: readonly Reader[];
  /** Draws `Detail.grid`. Left out by a game that stores none. */
  grid?(detail: Detail): Grid;
}

/** A game whose grid is too unusual for a definition, and which brings its own reader. */
export type CodedGame<Id extends string = string> = Omit<DailyGame<Id>, 'readers'> & Reader;
