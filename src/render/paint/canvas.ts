import type { Area } from '../drawing.ts';
import { scanlineBuffer } from '../scanlines.ts';
import type { Stencil } from './stencils.ts';

const CHANNELS = 3;

/**
 * Opaque pixels, laid out as a PNG's rows so that they need no copying: a spare byte, then red, green
 * and blue. Areas are in whole pixels, and what lies outside the canvas is left out.
 */
export class Canvas {
  readonly width: number;
  readonly height: number;
  /** Good until the next picture is begun. */
  readonly scanlines: Buffer;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.scanlines = scanlineBuffer((1 + CHANNELS * width) * height);
  }

  /** A stencil that is smaller than the area is stretched at its middle row and column. */
  paint(stencil: Stencil, area: Area, colour: string): void {
    const rgb = Number.parseInt(colour.slice(1), 16);
    const { left, top, right, bottom } = this.#visible(area);
    const [half, stretch] = [stencil.width >> 1, area.width - stencil.width];
    const from = Math.min(right, Math.max(left, area.x + half));
    const to = Math.min(right, Math.max(left, area.x + half + stretch));
    const middle = from < to && Buffer.alloc(CHANNELS * (to - from), colour.slice(1), 'hex');
    for (let y = top; y < bottom; y++) {
      const row = stencil.width * unstretched(y - area.y, area.height, stencil.height);
      this.#paintSpan(stencil, row + left - area.x, this.#offset(left, y), from - left, rgb);
      if (middle && stencil.cover[row + half]) this.scanlines.set(middle, this.#offset(from, y));
      this.#paintSpan(stencil, row + to - area.x - stretch, this.#offset(to, y), right - to, rgb);
    }
  }

  /** Takes pixels as resvg gives them, and shows them through a stencil if there is one. */
  paste(pixels: Uint8Array, area: Area, stencil?: Stencil): void {
    const { left, top, right, bottom } = this.#visible(area);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const pixel = (y - area.y) * area.width + x - area.x;
        const alpha = pixels[4 * pixel + 3] ?? 0;
        if (alpha === 0) continue;
        const cover = stencil?.cover[pixel] ?? 255;
        this.#blend(
          this.#offset(x, y),
          (pixels[4 * pixel] ?? 0) * cover,
          (pixels[4 * pixel + 1] ?? 0) * cover,
          (pixels[4 * pixel + 2] ?? 0) * cover,
          over255(alpha * cover),
        );
      }
    }
  }

  /** Each pixel's RGBA bytes as one little-endian number. */
  colours(): Int32Array {
    return new Int32Array(this.width * this.height).map((_, pixel) => {
      const at = this.#offset(pixel % this.width, Math.trunc(pixel / this.width));
      return this.scanlines.readUIntLE(at, CHANNELS) | (255 << 24);
    });
  }

  #paintSpan({ cover }: Stencil, first: number, at: number, length: number, rgb: number): void {
    for (let pixel = 0; pixel < length; pixel++) {
      const alpha = cover[first + pixel] ?? 0;
      if (alpha === 0) continue;
      const red = (rgb >> 16) * alpha;
      this.#blend(
        at + CHANNELS * pixel,
        red,
        ((rgb >> 8) & 255) * alpha,
        (rgb & 255) * alpha,
        alpha,
      );
    }
  }

  /** The colour comes multiplied by its alpha, which goes up to 255. */
  #blend(at: number, red: number, green: number, blue: number, alpha: number): void {
    const { scanlines } = this;
    const kept = 255 - alpha;
    scanlines[at] = over255((scanlines[at] ?? 0) * kept + red);
    scanlines[at + 1] = over255((scanlines[at + 1] ?? 0) * kept + green);
    scanlines[at + 2] = over255((scanlines[at + 2] ?? 0) * kept + blue);
  }

  #offset(x: number, y: number): number {
    return y * (1 + CHANNELS * this.width) + 1 + CHANNELS * x;
  }

  #visible({ x, y, width, height }: Area): Record<'left' | 'top' | 'right' | 'bottom', number> {
    return {
      left: Math.max(0, x),
      top: Math.max(0, y),
      right: Math.min(this.width, x + width),
      bottom: Math.min(this.height, y + height),
    };
  }
}

/** Where a place along a stretched `length` comes from in the `original`. */
function unstretched(place: number, length: number, original: number): number {
  return Math.max(Math.min(place, original >> 1), place - length + original);
}

/** Divides and rounds in whole numbers, which is several times as quick. */
function over255(product: number): number {
  return ((product + 128) * 257) >>> 16;
}
