import { TURNS } from '../../wordle/rules.ts';
import { type Legend, square } from '../model/cells.ts';
import type { GuessForm } from '../model/definition.ts';
import type { Reader, Reading, ReadingRefusal, Section } from '../model/game.ts';
import type { Scoring } from '../model/scoring.ts';
import { withoutLinks } from '../text/markup.ts';
import { heading, NUMBER, numberOf } from '../text/patterns.ts';
import { type Codes, findRows, startsAnotherPuzzle } from '../text/rows.ts';
import { holdsAny, keywordOf, sourceOf } from '../text/template.ts';

export const SIX_GUESSES: Scoring = {
  unit: 'guesses',
  better: 'lower',
  best: 1,
  bands: [1, 2, 3, 4, 5],
  loss: TURNS + 1,
  outOf: TURNS,
};

export const MARK_CODES: Codes = { '🟩': 'c', '🟨': 'p', '⬛': 'a', '⬜': 'a' };
export const MARK_LEGEND: Legend = {
  c: square('correct', 'green'),
  p: square('present', 'yellow'),
  a: square('absent', 'grey'),
};
const CODES_WITH_CONTRAST: Codes = { ...MARK_CODES, '🟧': 'c', '🟦': 'p' };

// A number that touches the name has no space in it: "Wordle6 343" is not Wordle 6,343.
const BEFORE_NUMBER = /[ *_:#]{1,12}|(?!\d{1,3} \d{3})/u;
const BEFORE_SCORE = /(?: \([\d./-]{8,10}\))?[ 🎉*_:,—–-]{1,12}/u;
const OUT_OF = /\/(?<turns>\d{1,3})(?!\/?\d)(?<stars> ?\\?\*{1,5})?/u;
const UNTRACKED_HEADING = /\d[ 🎉*_:,—–-]{1,12}(?:\d{1,3}|[xX])\/\d/u;

export function guessReader(form: GuessForm): Reader {
  const title = sourceOf(form.title);
  const loss = sourceOf(`{x|${form.lossMark ?? 'x'}}`);
  return {
    keywords: [keywordOf(form.title)],
    heading: form.unnumbered ? withScore(title, loss) : fractionHeading(title, loss),
    read: (section) => (holdsAny(section.body, form.unless) ? 'other-game' : read(form, section)),
  };
}

/** A title, a puzzle's number and a score such as 4/6, as the groups number, score and turns. */
export function fractionHeading(title: RegExp | string, loss = 'x'): RegExp {
  return withScore(heading`${title}${BEFORE_NUMBER}(?<number>${NUMBER})`, loss);
}

function withScore(start: RegExp | string, loss: string): RegExp {
  return heading`${start}${BEFORE_SCORE}(?<score>\d{1,3}|${loss})${OUT_OF}`;
}

/** The score of a `fractionHeading`, or null for a loss. */
export function scoreOf({ groups: { score = '' } }: Section): number | null {
  return /\d/.test(score) ? Number(score) : null;
}

function read(form: GuessForm, section: Section): Reading | ReadingRefusal {
  const { number, turns } = section.groups;
  const guesses = scoreOf(section);
  if (Number(turns) !== TURNS || guesses === 0 || (guesses ?? 0) > TURNS) return 'bad-score';

  const rows = readRows(form, withoutLinks(section.body), guesses);
  if (typeof rows === 'string') return rows;
  if (form.unnumbered && rows.length === 0) return 'incomplete';
  return {
    puzzle: form.unnumbered ? { day: section.sentDay } : { number: numberOf(number) },
    won: guesses !== null,
    score: guesses,
    detail: { hard: isHardMode(form, section), grid: rows.join(' ') },
    bare: rows.length === 0,
  };
}

function readRows(
  { width, codes = CODES_WITH_CONTRAST }: GuessForm,
  body: string,
  guesses: number | null,
): string[] | ReadingRefusal {
  const [own = ''] = body.split(UNTRACKED_HEADING, 1);
  const rows = findRows(own, { codes, width }, (found) => found.length === (guesses ?? TURNS));
  const refusal = rows.length > 0 && disagreement(rows, width, guesses);
  if (!refusal) return rows;
  return startsAnotherPuzzle(own) ? [] : refusal;
}

function disagreement(
  rows: readonly string[],
  width: number | undefined,
  guesses: number | null,
): ReadingRefusal | undefined {
  if (rows.some((row) => row.length !== (width ?? rows[0]?.length))) return 'grid-width';
  if (rows.length !== (guesses ?? TURNS)) return 'grid-rows';
  const winningRow = rows.findIndex((row) => /^c+$/.test(row)) + 1;
  return winningRow === (guesses ?? 0) ? undefined : 'grid-ending';
}

/** Tells the star of hard mode from the stars of bold and italics. */
function isHardMode(form: GuessForm, { groups, before, body }: Section): boolean {
  const { stars = '' } = groups;
  if (stars.startsWith(' ') && (!form.spacedStar || /^\p{L}/u.test(body))) return false;
  if (stars.includes('\\')) return true;
  const closing = stars.trim().length;
  const opening = /(\*{0,5})#?$/.exec(before)?.[1]?.length ?? 0;
  return closing > 0 && (opening + closing) % 2 === 1;
}
