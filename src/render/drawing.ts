import type { Line } from './typesetting.ts';

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A rectangle with round corners. A large radius makes it a disc. */
export interface Plate extends Area {
  readonly kind: 'plate';
  readonly radius: number;
  readonly colour: string;
  /** Leaves only a rim of this width. */
  readonly rim?: number;
}

/** A line of text, whose baseline starts at `x` and `y`. */
export interface Lettering {
  readonly kind: 'lettering';
  readonly line: Line;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly colour: string;
}

/** Free-form SVG, with its origin at the area's top left. What leaves the area is cut off. */
export interface Decal extends Area {
  readonly kind: 'decal';
  readonly svg: string;
}

/** A PNG, scaled to the area and cut round. */
export interface Photo extends Area {
  readonly kind: 'photo';
  readonly png: Uint8Array;
}

export type Layer = Plate | Lettering | Decal | Photo;

/** A picture before it is painted. Each layer covers those before it, and colours are `#rrggbb`. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly layers: readonly Layer[];
}

export function plate(area: Area, radius: number, colour: string, rim?: number): Plate {
  const { x, y, width, height } = area;
  return { kind: 'plate', x, y, width, height, radius, colour, rim };
}

/** Moves each edge to the nearest pixel, so that neighbours stay flush. */
export function onWholePixels({ x, y, width, height }: Area): Area {
  const [left, top] = [Math.round(x), Math.round(y)];
  const [right, bottom] = [Math.round(x + width), Math.round(y + height)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** `margin` less on each side. */
export function inset({ x, y, width, height }: Area, margin: number): Area {
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}
