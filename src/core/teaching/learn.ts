import { isoDate } from '../calendar.ts';
import { shareOf } from '../dailies/forms/text.ts';
import { Catalogue, type GameDefinition, type Result } from '../dailies/index.ts';
import type { TextForm } from '../dailies/model/definition.ts';
import type { Scoring } from '../dailies/model/scoring.ts';
import { emojiRows, gridsIn, ownGrid } from '../dailies/text/emoji-grid.ts';
import { HEADING_MARK, matchesOf } from '../dailies/text/template.ts';
import type { Clue } from './clue.ts';
import { gridClues } from './grid-clues.ts';
import { type Layout, layoutsOf } from './layout.ts';
import { safeName } from './names.ts';
import { type Posted, pasteText } from './posted.ts';
import { printedClues } from './printed-clues.ts';

/** One way to score a game. It is plain JSON, and `where` quotes the paste, so it is not stored. */
export interface Candidate extends Pick<Clue, 'value' | 'where' | 'unit' | 'lowerWins' | 'outOf'> {
  readonly puzzleBy: Layout['puzzleBy'];
  readonly dayZero?: string;
  readonly form: TextForm;
}

export interface Lesson {
  readonly name: string;
  readonly link?: string;
  /** The likeliest first. Each reads the taught paste as its `value`. */
  readonly candidates: readonly [Candidate, ...Candidate[]];
}

export type Learned =
  | ({ readonly ok: true } & Lesson)
  | { readonly ok: false; readonly code: 'no-name' | 'no-score' | 'not-current' };

export interface Choices {
  readonly id: string;
  readonly name?: string;
  readonly lowerWins?: boolean;
}

const MOST_CLUES = 12;
const MOST_SIMILAR = 12;
const MOST_EMOJI = 12;
/** What a candidate's weight loses for each likelier layout. */
const LESSER_LAYOUT = 7;
/** The steps in which a form is allowed more of the game's own words beside its score. */
const SPARE_WORDS = [0, 2, 4, 8];

/** What a paste teaches. Similar pastes settle the numbering, and which figure is the score. */
export function learn(paste: Posted, similar: readonly Posted[] = []): Learned {
  const others = similar.slice(0, MOST_SIMILAR);
  const theirs = others.flatMap(({ text, sentDay }) =>
    layoutsOf(pasteText(text), sentDay).slice(0, 1),
  );
  const layouts = layoutsOf(pasteText(paste.text), paste.sentDay).map((layout) =>
    agreed(layout, theirs),
  );
  const [layout] = layouts;
  if (!layout) return { ok: false, code: 'no-name' };

  const ranked = layouts.flatMap((one, index) =>
    candidatesOf(one, paste, others).map(({ candidate, weight }) => ({
      candidate,
      weight: weight - LESSER_LAYOUT * index,
    })),
  );
  const place = ({ where }: Candidate): string =>
    JSON.stringify(where.by === 'text' ? [where.text, where.after] : where);
  const [first, ...rest] = ranked
    .sort((a, b) => b.weight - a.weight)
    .map(({ candidate }) => candidate)
    .filter(
      (candidate, index, all) =>
        all.findIndex((other) => place(other) === place(candidate)) === index,
    );
  if (!first) return { ok: false, code: 'no-score' };
  return { ok: true, name: layout.name, link: layout.link, candidates: [first, ...rest] };
}

/** The game to store. It holds the share's fixed words and emoji, and nothing else of the paste. */
export function definitionOf(
  lesson: Pick<Lesson, 'name' | 'link'>,
  candidate: Candidate,
  choices: Choices,
): GameDefinition {
  const { dayZero, form } = candidate;
  return {
    id: choices.id,
    name: safeName(choices.name ?? lesson.name),
    ...(lesson.link && { link: lesson.link }),
    ...(dayZero && { dayZero }),
    scoring: scoringOf(candidate, choices.lowerWins ?? candidate.lowerWins),
    forms: [form],
  };
}

/** What one game alone makes of each paste, for a preview. */
export function readWith(
  definition: GameDefinition,
  pastes: readonly Posted[],
): (Result | undefined)[] {
  const catalogue = new Catalogue({ taught: [definition] }, []);
  return pastes.map(({ text, sentDay }) => {
    const paste = catalogue.read(text, sentDay);
    return paste.ok ? paste.results[0] : undefined;
  });
}

function scoringOf({ unit, value, outOf }: Candidate, lowerWins: boolean): Scoring {
  // Where nothing bounds the score, a loss counts in an average as thrice the taught one.
  const worst = outOf === undefined ? Math.max(10, Math.ceil(3 * Math.abs(value ?? 0))) : outOf + 1;
  return {
    unit: lowerWins || unit === 'seconds' || unit === 'percent' ? unit : 'points',
    better: lowerWins ? 'lower' : 'higher',
    best: 0,
    bands: [],
    loss: lowerWins ? worst : 0,
    ...(outOf !== undefined && { outOf }),
    decimals: true,
    byPlacing: true,
  };
}

/** Other pastes show which words before the name were chat, and which day a number belongs to. */
function agreed(own: Layout, theirs: readonly Layout[]): Layout {
  const alike = (layout: Layout): Layout[] =>
    theirs.filter(({ form }) => form.heading === layout.form.heading);
  const shorter = theirs.find(
    (layout) => own.form.heading.endsWith(` ${layout.form.heading}`) && alike(layout).length > 1,
  );
  const layout =
    shorter && alike(own).length === 0
      ? { ...own, name: shorter.name, form: { ...own.form, heading: shorter.form.heading } }
      : own;
  const { dayZero } = layout;
  if (dayZero === undefined) return layout;
  const votes = [layout, ...alike(layout)]
    .flatMap((one) => one.dayZero ?? [])
    .filter((day) => day >= dayZero - 2 && day <= dayZero + 1);
  const count = (day: number): number => votes.filter((vote) => vote === day).length;
  return {
    ...layout,
    dayZero: votes.reduce((best, day) => (count(day) > count(best) ? day : best)),
  };
}

function candidatesOf(
  layout: Layout,
  paste: Posted,
  others: readonly Posted[],
): { candidate: Candidate; weight: number }[] {
  const share = shareIn(layout.form, paste.text);
  const grid = ownGrid(share, []) ?? gridsIn(share)[0];
  const theirGrids = others.flatMap(({ text }) => ownGrid(shareIn(layout.form, text), []) ?? []);
  const emoji =
    grid && [...new Set([grid, ...theirGrids].flatMap(emojiRows).flat())].slice(0, MOST_EMOJI);
  const fromGrid = grid ? gridClues(grid) : [];
  const clues = [...printedClues(share, grid, fromGrid), ...fromGrid]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_CLUES);
  return clues.flatMap(({ ways, weight, where, ...clue }) => {
    const withForm = (form: TextForm): Candidate => ({
      ...clue,
      where:
        where.by === 'text'
          ? {
              ...where,
              before: where.before.replace(HEADING_MARK, layout.name),
              after: where.after.replace(HEADING_MARK, layout.name),
            }
          : where,
      puzzleBy: layout.puzzleBy,
      ...(layout.dayZero !== undefined && { dayZero: isoDate(layout.dayZero) }),
      form,
    });
    const read = (candidate: Candidate, pastes: readonly Posted[]): (Result | undefined)[] =>
      readWith(definitionOf(layout, candidate, { id: '' }), pastes);
    const fitting = (way: Clue['ways'][number]): Candidate | undefined => {
      const steps = SPARE_WORDS.map((spareWords) =>
        withForm({
          ...layout.form,
          ...way,
          ...(emoji && { emoji }),
          ...(spareWords > 0 && { spareWords }),
        }),
      );
      const fits = (candidate: Candidate): boolean =>
        read(candidate, [paste])[0]?.score === clue.value;
      // What the loosest step cannot read, no step can.
      return steps.slice(-1).some(fits) ? steps.find(fits) : undefined;
    };

    let best: { candidate: Candidate; scores: (number | null)[] } | undefined;
    for (const way of ways) {
      if (best && (way.last || best.scores.length === others.length)) break;
      const candidate = findsOnly(way, share, where) ? fitting(way) : undefined;
      if (!candidate) continue;
      const scores = read(candidate, others).flatMap((result) => (result ? [result.score] : []));
      if (!best || scores.length > best.scores.length) best = { candidate, scores };
    }
    if (!best) return [];
    // A score is in every paste, and differs between them.
    const isConstant = best.scores.length > 2 && best.scores.every((score) => score === clue.value);
    const coverage = others.length > 0 ? best.scores.length / others.length : 0;
    return { candidate: best.candidate, weight: weight + 6 * coverage - (isConstant ? 4 : 0) };
  });
}

/** Another figure of the same value must not pass for the one that is meant. */
function findsOnly(
  { score, last }: Clue['ways'][number],
  share: string,
  where: Clue['where'],
): boolean {
  if (typeof score !== 'string' || where.by !== 'text') return true;
  const match = matchesOf(share, score).at(last ? -1 : 0);
  const at = share.indexOf(where.before + where.text + where.after) + where.before.length;
  return match !== undefined && match.index <= at && at < match.index + match[0].length;
}

/** The share as its form's templates will see it, but for the puzzle, which is no score. */
function shareIn(form: Layout['form'], message: string): string {
  const text = pasteText(message);
  const [heading] = matchesOf(text, form.heading);
  if (!heading) return '';
  const share = shareOf(form, {
    before: text.slice(0, heading.index),
    body: text.slice(heading.index + heading[0].length),
  });
  return (form.needs ?? []).reduce((rest, template) => {
    const [match] = matchesOf(rest, template);
    return match?.groups ? rest.replace(match[0], '') : rest;
  }, share);
}
