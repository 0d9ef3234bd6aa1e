import type { Drawing } from './drawing.ts';
import { paint } from './paint/index.ts';
import { encodeFullColour } from './png.ts';

/** Takes ten milliseconds or so, so the bot calls it only in its worker thread. */
export function toPng(drawing: Drawing): Buffer {
  const { width, height, scanlines } = paint(drawing);
  return encodeFullColour(width, height, scanlines);
}
