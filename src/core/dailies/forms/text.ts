import type { TextForm } from '../model/definition.ts';
import { storedEmoji } from '../model/emoji-cells.ts';
import type { Reader, Reading, ReadingRefusal, Section } from '../model/game.ts';
import type { Scoring } from '../model/scoring.ts';
import { puzzleDay } from '../puzzles.ts';
import { dayOfDate } from '../text/dates.ts';
import { emojiRows, isOwn, isTiny, ownGrid } from '../text/emoji-grid.ts';
import { numberOf } from '../text/patterns.ts';
import { HEADING_MARK, holdsAny, keywordOf, matchesOf, patternOf } from '../text/template.ts';
import { outcomeOf, printedOutcome, SCORE_MARK, type Share } from './outcome.ts';
import { isQuestion, lastLine, wordCount } from './talk.ts';

type Groups = Section['groups'];

const FEWEST_INLINE_CELLS = 5;

/** Words that name one of a game's several puzzles, or a round that is not the daily one. */
export const LEVEL =
  /easy|medium|hard|expert|extreme|mini|midi|maxi|bonus|weekly|archive|unlimited|practice|random/;
const OTHER_LEVEL = new RegExp(`^[ *_([]{1,4}(?:${LEVEL.source})(?![a-z]| mode)`, 'i');
const COMPOUND_SITE = /\b([a-z]{2,30})-([a-z]{2,30})\.[a-z]{2,12}\b/g;
const SITE_PADDING = /^(?:games?|daily|puzzles?|app|online)$/;
const NEXT_SHARE = /\n\n[^\n\d]{3,30}#\d/;
export function textReader(form: TextForm, scoring: Scoring): Reader {
  return {
    keywords: [keywordOf(form.heading)],
    // A server's games are compiled only once they are named in its chat.
    get heading() {
      return patternOf(form.heading);
    },
    read: (section) => read(form, scoring, section),
  };
}

/** The text that a form's templates search: the share, with a mark for its heading. */
export function shareOf(
  form: TextForm,
  { before, body }: Pick<Section, 'before' | 'body'>,
): string {
  const [own = ''] = body.split(NEXT_SHARE, 1);
  return `${form.above ? before : ''}${HEADING_MARK}${own}`;
}

function read(form: TextForm, scoring: Scoring, section: Section): Reading | ReadingRefusal {
  let text = shareOf(form, section);
  if (holdsAny(text, form.unless)) return 'other-game';
  const isOpenEnded = form.heading.endsWith('{number}');
  if (isOpenEnded && OTHER_LEVEL.test(section.body)) return 'other-game';
  const hasProof = form.proof !== undefined && holdsAny(text, [form.proof]);
  if (scoring.byPlacing && !hasProof && namesSisterSite(form, text)) return 'other-game';
  const hasBadge = form.badge === undefined || holdsAny(text, [form.badge]);

  let groups = section.groups;
  for (const template of form.needs ?? []) {
    const match = nearest(text, matchesOf(text, template));
    if (!match) return 'incomplete';
    groups = { ...groups, ...match.groups };
    if (match.groups) text = replaced(text, match, '');
  }
  const puzzle = puzzleOf(form, groups, section.sentDay);
  if (!puzzle) return 'bad-date';

  const match = scoreMatch(form, text);
  if (match) text = replaced(text, match, SCORE_MARK);
  const share = { text, grid: form.emoji && ownGrid(text, form.emoji) };
  const printed = printedOutcome(form, scoring, { ...groups, ...match?.groups }, text);
  const outcome = outcomeOf(form, scoring, share, printed);
  if (typeof outcome === 'string') return outcome;

  const lead = form.above
    ? lastLine(text.split(HEADING_MARK, 1)[0] ?? '')
    : lastLine(section.before);
  const standing = hasProof ? 'full' : standingOf(form, share, lead, Boolean(printed));
  if (standing === 'talk') return 'in-passing';
  return {
    puzzle,
    ...outcome,
    detail: share.grid ? { grid: '', emoji: storedEmoji(share.grid.rows) } : { grid: '' },
    bare: standing === 'bare' || !(hasBadge || hasProof),
  };
}

/** Nobody has listed a taught game's look-alikes, but globle-capitals.com is no site of Globle's. */
function namesSisterSite({ heading }: TextForm, text: string): boolean {
  const name = keywordOf(heading).toLowerCase();
  return [...text.replace(HEADING_MARK, name).toLowerCase().matchAll(COMPOUND_SITE)].some(
    ([site = '', first, second = '']) =>
      first === name && !SITE_PADDING.test(second) && !heading.toLowerCase().includes(site),
  );
}

function puzzleOf(
  form: TextForm,
  { number, date }: Groups,
  sentDay: number,
): Reading['puzzle'] | undefined {
  if (number && form.dayZero) return { day: puzzleDay(form, numberOf(number)) };
  if (number) return { number: numberOf(number) };
  const day = date ? dayOfDate(date, sentDay, form.monthFirst) : sentDay;
  return day === undefined ? undefined : { day };
}

function scoreMatch(form: TextForm, text: string): RegExpExecArray | undefined {
  if (typeof form.score !== 'string') return undefined;
  const matches = matchesOf(text, form.score).filter(
    (match) => linesDown(text, match.index + match[0].length) <= (form.within ?? Infinity),
  );
  if (form.last) return matches.at(-1);
  // What stands above a heading may be chat or another game, so there two matches leave doubt.
  return form.above && matches.length > 1 ? undefined : matches[0];
}

/** How many lines with text lie between the heading and `index`, the last included. */
export function linesDown(text: string, index: number): number {
  return text.slice(text.indexOf(HEADING_MARK), index).match(/\n *[^\s]/g)?.length ?? 0;
}

/**
 * Tells a share from talk about one. The game's grid vouches for a share. Without that, the lines
 * of its heading and its score may hold no question, and no more words than the game puts there.
 */
function standingOf(
  form: TextForm,
  { text, grid }: Share,
  lead: string,
  isPrinted: boolean,
): 'full' | 'bare' | 'talk' {
  const isMidLine = wordCount(lead) > 0;
  const lines = text
    .split('\n')
    .filter((line) => line.includes(HEADING_MARK) || line.includes(SCORE_MARK));
  const isAsked = lines.some(isQuestion);
  if (grid && isOwn(grid, form.emoji) && !isTiny(grid)) {
    const isLong = emojiRows(grid).flat().length >= FEWEST_INLINE_CELLS;
    if (!grid.isInline || grid.last > grid.first || (isLong && !isMidLine && !isAsked))
      return 'full';
  }
  if (grid && grid.last > grid.first && !isMidLine) return 'full';
  const words = wordCount(lines.join(' '));
  if (isMidLine || isAsked || words > (form.spareWords ?? 0)) return 'talk';
  if (!isPrinted && !form.losses && (!grid || grid.isInline)) return 'talk';
  const isSentence = words > 0 && lines.length === 1;
  return isSentence || (form.emoji && !grid) ? 'bare' : 'full';
}

function nearest(text: string, matches: readonly RegExpExecArray[]): RegExpExecArray | undefined {
  const distance = ({ index }: RegExpExecArray): number =>
    Math.abs(index - text.indexOf(HEADING_MARK));
  return matches.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** Puts `mark` in the place of a match, and keeps the heading's mark and the line breaks in it. */
function replaced(text: string, { 0: found, index }: RegExpExecArray, mark: string): string {
  const kept = [...found].filter((sign) => sign === HEADING_MARK || sign === '\n').join('');
  return text.slice(0, index) + kept + mark + text.slice(index + found.length);
}
