import { LEVEL } from '../dailies/forms/text.ts';
import { Catalogue, type DailyGame } from '../dailies/index.ts';
import type { TextForm } from '../dailies/model/definition.ts';
import { VARIANT } from '../dailies/sections.ts';
import { layoutsOf } from './layout.ts';
import { type Candidate, type Learned, learn } from './learn.ts';
import { type Posted, pasteText } from './posted.ts';
import { squashed } from './tokens.ts';

const OTHER_PAGE = /^\/(?:[a-z]|\d(?!\d))/;
const OTHER_KIND = new RegExp(`\\b(?:${LEVEL.source}|${VARIANT.source})\\b`, 'i');

/** The game that a missed paste seems to be a new form of: the one with its name, or its link. */
export function gameOfPaste(
  catalogue: Catalogue,
  { text, sentDay }: Posted,
): DailyGame | undefined {
  const [layout] = layoutsOf(pasteText(text), sentDay);
  if (!layout) return undefined;
  const games = catalogue.games.filter(({ ownLanguage }) => !ownLanguage);
  const name = squashed(layout.name);
  const address = (link = ''): string => link.replace('www.', '');
  const site = address(layout.link);
  // A site can have several games: the others have a page of their own, or a word such as Deluxe.
  const page = text.toLowerCase().split(site.replace('https://', ''))[1] ?? '';
  const isOnlyGame = site !== '' && !OTHER_PAGE.test(page) && !OTHER_KIND.test(layout.name);
  return (
    games.find((game) => squashed(game.name) === name) ??
    games.find((game) => game.id === name) ??
    games.find(({ link }) => isOnlyGame && address(link) === site)
  );
}

/**
 * What a missed paste teaches about a game that exists. Each candidate's `form` can be added to
 * that game's `GameChanges.forms`. Its scoring and numbering stay as they are.
 */
export function learnForm(
  game: DailyGame,
  paste: Posted,
  similar: readonly Posted[] = [],
): Learned {
  const lesson = learn(paste, similar);
  if (!lesson.ok) return lesson;
  const { unit, better, outOf } = game.scoring;
  const tried = lesson.candidates
    .filter((candidate) => (candidate.unit === 'seconds') === (unit === 'seconds'))
    .map((candidate) => {
      const { dayZero } = candidate;
      const form: TextForm =
        dayZero && !game.dayZero ? { ...candidate.form, dayZero } : candidate.form;
      const read = new Catalogue({ changes: { [game.id]: { forms: [form] } } }, [game]).read(
        paste.text,
        paste.sentDay,
      );
      return { candidate: { ...candidate, form, unit, lowerWins: better === 'lower' }, read };
    });
  // Without this, an old puzzle with its number ignored would be taught as today's.
  if (tried.some(({ read }) => !read.ok && read.code === 'not-current'))
    return { ok: false, code: 'not-current' };

  const fits = (candidate: Candidate): number =>
    Number(outOf !== undefined && candidate.outOf === outOf);
  const [first, ...rest] = tried
    .filter(({ candidate, read }) => read.ok && read.results[0].score === candidate.value)
    .map(({ candidate }) => candidate)
    .sort((a, b) => fits(b) - fits(a));
  if (!first) return { ok: false, code: 'no-score' };
  return { ok: true, name: game.name, link: game.link, candidates: [first, ...rest] };
}
