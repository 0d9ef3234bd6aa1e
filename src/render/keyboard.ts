import { WORD_LANGUAGE, type WordLanguage } from '../core/languages/index.ts';
import type { Colours, Mark, Row } from '../core/wordle/scoring.ts';
import { span, tile } from './parts.ts';
import type { Stamp } from './sprite.ts';
import { INNER_WIDTH, markPaint, type Paint, THEME, WIDTH } from './theme.ts';
import { sizeToFit } from './toolkit/tiles.ts';

const WORST_FIRST: readonly Mark[] = ['absent', 'present', 'correct'];

const WIDEST_KEY = 54;
const KEY_HEIGHT = 52;
const GAP = 5;
const UNUSED: Paint = { fill: THEME.key, ink: THEME.text };
/** A ruled-out key fades, so that the letters still in play stand out. */
const RULED_OUT: Paint = { fill: THEME.panel, ink: THEME.key };

/** The language's keys from `top` down, each in the best mark its letter has had. */
export function keyboard(
  rows: readonly Row[],
  language: WordLanguage,
  colours: Colours,
  top: number,
): Stamp[] {
  const bestMarks = bestMarksOf(rows);
  const lines = WORD_LANGUAGE[language].keyboard.map((keys) => [...keys]);
  const longest = Math.max(...lines.map((keys) => keys.length));
  const width = Math.min(WIDEST_KEY, sizeToFit(INNER_WIDTH, longest, GAP));
  return lines.flatMap((keys, line) => {
    const left = (WIDTH - span(keys.length, width, GAP)) / 2;
    return keys.map((letter, column) => {
      const best = bestMarks.get(letter);
      return tile({
        x: left + column * (width + GAP),
        y: top + line * (KEY_HEIGHT + GAP),
        width,
        height: KEY_HEIGHT,
        letter,
        shape: colours === 'shapes' ? best : undefined,
        ...keyPaint(best, colours),
      });
    });
  });
}

function bestMarksOf(rows: readonly Row[]): Map<string, Mark> {
  const played = rows
    .flat()
    .sort((a, b) => WORST_FIRST.indexOf(a.mark) - WORST_FIRST.indexOf(b.mark));
  return new Map(played.map(({ letter, mark }) => [letter, mark]));
}

function keyPaint(mark: Mark | undefined, colours: Colours): Paint {
  if (!mark) return UNUSED;
  return mark === 'absent' ? RULED_OUT : markPaint(mark, colours);
}
