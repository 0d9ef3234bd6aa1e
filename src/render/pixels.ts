import { Resvg } from '@resvg/resvg-js';
import { element, svgDocument } from './markup.ts';

/** Any address will do, as resvg fetches nothing and is handed the bytes. */
const PHOTO_ADDRESS = 'https://photo.invalid/';

/** Takes SVG whose text is outlines already. */
export function parseSvg(width: number, height: number, elements: string): Resvg {
  return new Resvg(svgDocument(width, height, elements), {
    logLevel: 'off',
    font: { loadSystemFonts: false },
  });
}

/** RGBA bytes, each colour multiplied by its alpha. */
export function pixelsOfSvg(width: number, height: number, elements: string): Buffer {
  return parseSvg(width, height, elements).render().pixels;
}

/** The same for a PNG of any size. One that cannot be decoded comes out transparent. */
export function pixelsOfPng(width: number, height: number, png: Uint8Array): Buffer {
  const svg = parseSvg(width, height, element('image', { width, height, href: PHOTO_ADDRESS }));
  svg.resolveImage(PHOTO_ADDRESS, Buffer.from(png.buffer, png.byteOffset, png.length));
  return svg.render().pixels;
}
