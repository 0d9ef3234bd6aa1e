import { Resvg } from '@resvg/resvg-js';
import { WITHOUT_FONTS } from '../outline.ts';
import { encodeFullColour } from '../png.ts';
import { scanlineBuffer } from '../scanlines.ts';
import { liftText, paint } from './lettering.ts';

/**
 * Takes tens of milliseconds, so the bot calls it only in its worker thread. With resvg's own
 * `asPng`, a leaderboard takes 40% longer and is larger.
 */
export function toPng(svg: string): Buffer {
  const { shapes, lines } = liftText(svg);
  const { width, height, pixels } = new Resvg(shapes, WITHOUT_FONTS).render();
  for (const line of lines) paint(line, pixels, width);
  const stride = 4 * width;
  const scanlines = scanlineBuffer((1 + stride) * height);
  for (let y = 0; y < height; y++) {
    pixels.copy(scanlines, y * (1 + stride) + 1, y * stride, (y + 1) * stride);
  }
  return encodeFullColour(width, height, scanlines);
}
