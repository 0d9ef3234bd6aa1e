import { firstLine, isQuestion } from './forms/talk.ts';
import type { DailyGame, Reader, Reading, ReadingRefusal, Section } from './model/game.ts';
import { pointsFor } from './model/scoring.ts';
import { puzzleDay } from './puzzles.ts';
import type { Result } from './result.ts';
import { allMatches } from './text/template.ts';

export interface GameReader {
  readonly game: DailyGame;
  readonly reader: Reader;
}

interface Heading extends GameReader {
  readonly groups: Section['groups'];
  readonly start: number;
  readonly end: number;
}

// A reader sees this much around a heading, which bounds the work that one heading can cause.
const BEFORE_LENGTH = 400;
const LABEL_LENGTH = 100;
const BODY_LENGTH = 1500;

// Shares that are pasted without a break put a heading straight after a time.
const INSIDE_WORD = /(?:\p{L}|(?<!:\d)\p{N})$/u;
const INSIDE_LINK = /(?:https?:\/\/|www\.)[!-~]*$/i;
const REPLAY_LABELS = [
  /\bARCHIVE\b.{0,24}\d{4}[^a-z]*$/i,
  /(?:^|\n)[^a-z\n]*(?:[a-z]+ )?ARCHIVE[^a-z]*$/i,
  /\b(?:ARCHIVE|UNLIMITED|PRACTICE)[ :\])]+$/i,
];
/** Words that make another game of the name after them. */
export const VARIANT = /mini|micro|midi|maxi|speed|cross|bi|deluxe|sequence|rescue|extreme|weekly/;
// Not Wordle is a game, and "believe it or not" is chat.
const VARIANT_LABELS = [
  new RegExp(`\\b(?:${VARIANT.source})[ *_-]{1,5}$`, 'i'),
  /(?:\bN[oO][tT]|(?:^|\n)\W{0,8}not)[ *_]{1,5}$/,
];
const DISAGREES: readonly ReadingRefusal[] = ['grid-rows', 'grid-ending', 'grid-score'];
const STARTS_LINE = /(?:^|\n)[^\p{L}\n@]*$/u;

/** What each share in a plain text comes to, in order. */
export function readSections(
  text: string,
  readers: Iterable<GameReader>,
  sentDay: number,
): (Result | ReadingRefusal)[] {
  const places = placesOf(headingsOf(text, readers));
  let floor = 0;
  return places.map((headings, index) => {
    const limit = places[index + 1]?.[0]?.start ?? Infinity;
    let refusal: ReadingRefusal = 'incomplete';
    let result: Result | undefined;
    const above = floor;
    for (const { game, reader, groups, start, end } of headings) {
      const before = text.slice(Math.max(above, start - BEFORE_LENGTH), start);
      const body = text.slice(end, Math.min(end + BODY_LENGTH, limit));
      const reading = readSection(
        reader,
        { groups, before, body, sentDay },
        text.slice(end, end + BODY_LENGTH),
      );
      if (typeof reading === 'string') {
        // A looser form must not let in a grid that disagrees with its score.
        if (!result && DISAGREES.includes(reading)) return reading;
        if (refusal === 'incomplete') refusal = reading;
        continue;
      }
      floor = end;
      if (!reading.bare) return resultOf(game, reading);
      result ??= resultOf(game, reading);
    }
    return result ?? refusal;
  });
}

function readSection(reader: Reader, section: Section, after: string): Reading | ReadingRefusal {
  const label = section.before.slice(-LABEL_LENGTH);
  if (REPLAY_LABELS.some((pattern) => pattern.test(label))) return 'not-daily';
  if (VARIANT_LABELS.some((pattern) => pattern.test(label))) return 'other-game';
  const reading = reader.read(section);
  // A bare score in the middle of a line, or in a question, is talk about a result.
  const isTalk =
    typeof reading !== 'string' &&
    reading.bare &&
    (!STARTS_LINE.test(label) || isQuestion(firstLine(after)));
  return isTalk ? 'in-passing' : reading;
}

function resultOf(game: DailyGame, { puzzle, ...rest }: Reading): Result {
  const day = 'day' in puzzle ? puzzle.day : puzzleDay(game, puzzle.number);
  return { game, day, ...rest, points: pointsFor(game.scoring, rest) };
}

function headingsOf(text: string, readers: Iterable<GameReader>): Heading[] {
  const headings: Heading[] = [];
  for (const { game, reader } of readers) {
    for (const { 0: found, index: start, groups = {} } of allMatches(text, reader.heading)) {
      const before = text.slice(Math.max(0, start - LABEL_LENGTH), start);
      const isGlued = INSIDE_WORD.test(before.slice(-3)) && !found.startsWith('#');
      if (isGlued || INSIDE_LINK.test(before)) continue;
      headings.push({ game, reader, groups, start, end: start + found.length });
    }
  }
  return headings.sort((a, b) => a.start - b.start);
}

/** Headings that overlap are rival readings of one share. */
function placesOf(headings: readonly Heading[]): Heading[][] {
  const places: Heading[][] = [];
  for (const heading of headings) {
    const place = places.at(-1);
    if (place?.some(({ end }) => heading.start < end)) place.push(heading);
    else places.push([heading]);
  }
  return places;
}
