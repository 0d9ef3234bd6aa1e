import { describe, expect, it } from 'vitest';
import { drawGallows } from '../../src/render/gallows.ts';
import { area, decode, extent } from './pixels.ts';

const OUTLINE = '#3b2a2a';
const SKIN = '#ffd95e';
const MISSES = Array.from({ length: 11 }, (_, misses) => misses);

describe('drawGallows', () => {
  it('starts empty and gains an outlined piece with each miss', () => {
    const outlines = MISSES.map((misses) => area(drawGallows(misses, false), OUTLINE));
    expect(outlines[0]).toBe(0);
    for (const misses of MISSES.slice(1)) {
      expect(outlines[misses] - outlines[misses - 1]).toBeGreaterThan(50);
    }
  });

  it.each([0, 4, 9])('shows the whole figure, saved after %i misses', (misses) => {
    const saved = drawGallows(misses, true);
    expect(area(saved, SKIN)).toBeGreaterThan(1500);
    expect(saved).not.toEqual(drawGallows(misses, false));
  });

  it('is wide, low and opaque', () => {
    const image = decode(drawGallows(10, false));
    expect(image.width).toBeGreaterThan(2 * image.height);
    expect(extent(image, (pixel) => (pixel & 255) !== 255).count).toBe(0);
  });

  it('draws each picture once, and none beyond the last', () => {
    expect(drawGallows(11, false)).toBe(drawGallows(10, false));
  });
});
