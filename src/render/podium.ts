import type { Area, Drawing, Layer } from './drawing.ts';
import { element } from './markup.ts';
import { INNER_WIDTH, MEDALS, SPACE, THEME, TYPE } from './theme.ts';
import {
  type Block,
  box,
  caption,
  columns,
  face,
  fixed,
  grow,
  icon,
  type Portrait,
  panel,
  picture,
  row,
  sizeToFit,
  space,
  stack,
  text,
} from './toolkit/index.ts';

interface Finisher {
  readonly portrait: Portrait;
  /** From 1. Players who tie have the same place. */
  readonly place: number;
  /** With its unit, as in "31 points". */
  readonly score: string;
  /** Whether one of the scores that add up to it was changed after it first counted. */
  readonly isChanged?: boolean;
}

interface PodiumView {
  readonly title: string;
  readonly subtitle?: string | undefined;
  /** Best first. Those who get no step are listed below it, as far as there is room. */
  readonly players: readonly Finisher[];
}

const MAX_STEPS = 5;
const MAX_LISTED = 6;
const WIDEST_STEP = 200;
const STEP_HEIGHTS = [150, 112, 84];
const CONFETTI = { pieces: 24, top: 100, depth: 230, reach: 13 };

export function podiumDrawing({ title, subtitle, players }: PodiumView): Drawing {
  const medallists = players.filter(({ place }) => place <= MEDALS.length).slice(0, MAX_STEPS);
  const others = players.slice(medallists.length, medallists.length + MAX_LISTED);
  const width = Math.min(WIDEST_STEP, sizeToFit(INNER_WIDTH, medallists.length, SPACE.small));
  const steps = bestInTheMiddle(medallists).map((player) => step(player, width));
  return picture([
    stack([
      confetti(),
      text(title, { size: TYPE.title, align: 'centre' }),
      subtitle ? caption(subtitle, { size: TYPE.body, align: 'centre' }) : undefined,
    ]),
    row(steps, { gap: SPACE.small, align: 'end', justify: 'centre' }),
    others.length > 0 &&
      columns(others.map(listed), { count: Math.min(2, others.length), gap: SPACE.small }),
  ]);
}

function bestInTheMiddle(players: readonly Finisher[]): Finisher[] {
  const left = players.filter((_, index) => index % 2 === 1).reverse();
  return [...left, ...players.filter((_, index) => index % 2 === 0)];
}

function step({ portrait, place, score, isChanged }: Finisher, width: number): Block {
  const colour = MEDALS[place - 1];
  const faceSize = Math.min(place === 1 ? 132 : 104, width - SPACE.small);
  const number = text(place, {
    size: place === 1 ? TYPE.hero : TYPE.figure,
    colour: THEME.backdrop,
    align: 'centre',
  });
  const parts = [
    place === 1 && icon('crown', 52),
    face(portrait, faceSize, colour),
    space(0, SPACE.small),
    text(portrait.name, { align: 'centre' }),
    row([caption(score, { colour }), isChanged && icon('pencil', 18)], { gap: SPACE.tight }),
    space(0, SPACE.small),
    box(number, { width, height: STEP_HEIGHTS[place - 1], fill: colour }),
  ];
  return box(stack(parts, { align: 'centre' }), { width });
}

function listed({ portrait, place, score, isChanged }: Finisher): Block {
  const number = box(text(place, { colour: THEME.muted, align: 'centre' }), { width: 36 });
  const figure = row([caption(score), isChanged && icon('pencil', 18)], { gap: SPACE.tight });
  const words = stack([text(portrait.name, { size: 25 }), figure]);
  return panel(row([number, face(portrait, 48), grow(words)], { gap: 10 }), { padding: 8 });
}

/** Takes no room, and falls behind what follows. Irrational strides scatter it evenly. */
function confetti(): Block {
  const { pieces, reach } = CONFETTI;
  const colours = [THEME.gold, THEME.accent, THEME.good, THEME.bad];
  const piece = (area: Area, index: number): Layer => {
    const x = 12 + ((index * 0.618) % 1) * (INNER_WIDTH - 24);
    const y =
      CONFETTI.top + ((index * 0.4142) % 1) * CONFETTI.depth * Math.abs(x / INNER_WIDTH - 0.5);
    const svg = element('rect', {
      width: 11,
      height: 5,
      rx: 2,
      fill: colours[index % colours.length],
      transform: `translate(${reach} ${reach}) rotate(${index * 47})`,
    });
    const corner = { x: area.x + x - reach, y: area.y + y - reach };
    return { kind: 'decal', ...corner, width: 2 * reach, height: 2 * reach, svg };
  };
  return fixed(0, 0, (area) => Array.from({ length: pieces }, (_, index) => piece(area, index)));
}
