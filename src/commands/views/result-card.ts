import { subtext } from 'discord.js';
import { type Cell, gridOf, type Result } from '../../core/dailies/index.ts';
import type { Person } from '../../core/person.ts';
import type { Colours } from '../../core/wordle/scoring.ts';
import type { Upload, View } from '../../discord/view.ts';
import { MAX_ALT_LENGTH } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import { puzzleTitle, scoreFigure, scoreText, unitName } from '../../i18n/scores.ts';
import { type CardResult, RESULTS_A_CARD } from '../../render/card/index.ts';
import type { App } from '../../services/app.ts';
import { playButton } from '../solo/ids.ts';

/** `changed` is set where the score is not the one that first counted. */
export type ShownResult = Result & { readonly changed?: boolean };

export interface Card {
  readonly person: Person;
  readonly results: readonly ShownResult[];
  readonly colours: Colours;
}

/** Discord's limit on the files of one message. */
const MAX_PICTURES = 10;

/** A player's results as pictures. A result holds no letters, so they cannot spoil an answer. */
export async function cardView(
  { faces, worker }: Pick<App, 'faces' | 'worker'>,
  t: Messages,
  card: Card,
): Promise<View> {
  const { person, colours } = card;
  const results = card.results.slice(0, MAX_PICTURES * RESULTS_A_CARD);
  const leftOut = card.results.length - results.length;
  const portrait = await faces.portrait(t, person);
  const files = await Promise.all(
    perPicture(results).map(async (shown, index): Promise<Upload> => {
      const [only] = shown.length === 1 ? shown : [];
      const subtitle = only ? puzzleTitle(t, only) : t.dailies.results(shown.length);
      const drawn = shown.map((result) => cardResult(t, result));
      return {
        name: index === 0 ? 'result.png' : `result-${index + 1}.png`,
        alt: altText(t, person, shown),
        data: await worker.draw('card', { portrait, subtitle, results: drawn, colours }),
      };
    }),
  );
  const ownLanguage = results.map(({ game }) => game.ownLanguage).find(Boolean);
  const notes = [
    leftOut > 0 && t.general.andMore(leftOut),
    colours === 'shapes' && results.some(hasWordleMarks) && subtext(t.help.legend.shapes),
  ];
  return {
    content: notes.filter(Boolean).join('\n'),
    panels: files.map((file) => ({ file })),
    buttons: ownLanguage && [playButton(t, ownLanguage)],
  };
}

/** Other games have right and wrong too, but the legend is about letters and their places. */
function hasWordleMarks(result: Result): boolean {
  const cells = gridOf(result).flat();
  return (
    result.game.ownLanguage !== undefined || cells.some(({ meaning }) => meaning === 'present')
  );
}

/** Shares the results out evenly over as few pictures as will hold them. */
function perPicture(results: readonly ShownResult[]): ShownResult[][] {
  const pictures = Math.ceil(results.length / RESULTS_A_CARD);
  const start = (index: number): number => Math.ceil((index * results.length) / pictures);
  return Array.from({ length: pictures }, (_, index) =>
    results.slice(start(index), start(index + 1)),
  );
}

function cardResult(t: Messages, result: ShownResult): CardResult {
  const { game, won, detail, changed } = result;
  return {
    title: puzzleTitle(t, result),
    score: scoreFigure(t, result),
    unit: won ? unitName(t, game) : t.dailies.notSolved,
    notes: [...(detail.hard ? [t.dailies.hardMode] : []), ...(changed ? [t.dailies.changed] : [])],
    won,
    isTime: game.scoring.unit === 'seconds',
    grid: gridOf(result),
  };
}

/** Every score, and the grids too where they fit. */
function altText(t: Messages, { name }: Person, results: readonly ShownResult[]): string {
  const score = (result: ShownResult): string => {
    const sentence = `${puzzleTitle(t, result)}, ${scoreText(t, result)}.`;
    return result.changed ? `${sentence} ${t.dailies.changed}.` : sentence;
  };
  const rows = (result: ShownResult): string[] =>
    gridOf(result).map((cells, index) => t.alt.row(index + 1, describeCells(t, cells)));
  const whole = `${name}: ${results.flatMap((result) => [score(result), ...rows(result)]).join(' ')}`;
  return whole.length <= MAX_ALT_LENGTH ? whole : `${name}: ${results.map(score).join(' ')}`;
}

function describeCells(t: Messages, cells: readonly Cell[]): string {
  const words = { ...t.alt.marks, ...t.dailies.cells };
  return cells
    .filter(({ shape }) => shape !== 'gap')
    .map(({ emoji, text, meaning }) => emoji ?? text ?? words[meaning])
    .join(', ');
}
