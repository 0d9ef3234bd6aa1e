import type { Scene } from '../../core/hangman/scenes.ts';
import { commonest } from '../compose.ts';
import { changedEdges, OUTSIDE, rasterise, type Sprite } from '../sprite.ts';
import { THEME } from '../theme.ts';
import { balloonsScene } from './balloons.ts';
import { gallowsScene } from './gallows.ts';
import { SCENE } from './scenery.ts';

const DRAWINGS: Record<Scene, (misses: number, isWon: boolean) => string> = {
  gallows: gallowsScene,
  balloons: balloonsScene,
};
/** Leaves the rest of a picture's palette to the letters. */
const SCENE_COLOURS = 80;

/** At most two for each scene and number of misses. */
const drawn = new Map<string, Sprite>();

export function sceneSprite(scene: Scene, misses: number, isWon: boolean): Sprite {
  const key = `${scene} ${misses} ${isWon}`;
  const sprite = drawn.get(key) ?? withFewColours(draw(DRAWINGS[scene](misses, isWon)));
  drawn.set(key, sprite);
  return sprite;
}

function draw(elements: string): Sprite {
  const size = `width="${SCENE.width}" height="${SCENE.height}"`;
  return rasterise(
    SCENE.width,
    SCENE.height,
    `<rect ${size} fill="${THEME.backdrop}"/><clipPath id="card"><rect ${size} rx="14"/></clipPath>
    <g clip-path="url(#card)">${elements}</g>`,
  );
}

/** A drawing's edges have a thousand shades. Merging them once spares doing so on every move. */
function withFewColours(sprite: Sprite): Sprite {
  const countOf = (index: number): number => sprite.counts[index] ?? 0;
  const { kept: colours, into: merged } = commonest(sprite.colours, sprite.counts, SCENE_COLOURS);
  const counts = colours.map((_, kept) =>
    merged.reduce((sum, into, index) => (into === kept ? sum + countOf(index) : sum), 0),
  );
  const places = [OUTSIDE, ...merged.map((kept) => kept + 1)];
  const edges = new Uint16Array(changedEdges(sprite, [0, 0], (place) => places[place] ?? OUTSIDE));
  return { ...sprite, colours, counts, edges };
}
