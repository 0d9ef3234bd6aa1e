import { createRequire } from 'node:module';
import { Resvg } from '@resvg/resvg-js';
import { LRUCache } from 'lru-cache';
import { element, escapeXml, svgDocument } from './markup.ts';

const WEIGHTS = { medium: 500, bold: 700 } as const;
export type Weight = keyof typeof WEIGHTS;

/** The height of a capital, in ems. */
export const CAP_HEIGHT = 0.727;

/** The edges of some text's ink, in ems from the start of its baseline, with y pointing down. */
export interface Ink {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Some text as resvg has shaped it. */
export interface Outline extends Ink {
  /** Tells it from any other outline. */
  readonly key: string;
  /** SVG path data, in the fonts' own units. */
  readonly path: string;
}

const { resolve } = createRequire(import.meta.url);

const INTER: Record<Weight, string> = {
  medium: resolve('@expo-google-fonts/inter/500Medium/Inter_500Medium.ttf'),
  bold: resolve('@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf'),
};
/** resvg turns to it for the scripts that Inter lacks, such as Arabic and Hebrew. */
const DEJAVU = resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf');
export const FONT_FILES = [INTER.bold, DEJAVU];

/** Signs that Inter has, and that keep their shape beside any other. `<=>` join into arrows. */
export const PLAIN_TEXT = /^[ -;?-~¡-ňŊ-žΆΈ-ΊΌΎ-ΡΣ-ώЀ-џ–‘’“”…]*$/;

/** At the size that both fonts were designed in, coordinates have the fewest digits. */
const UNITS_AN_EM = 2048;
const PATH_DATA = /(?<= d=")[^"]*/g;

const outlines = new LRUCache<string, Outline, { text: string; weight: Weight }>({
  maxSize: 2 ** 20,
  sizeCalculation: ({ path }, key) => path.length + key.length,
  memoMethod(key, _stale, { context }) {
    const shaped = shape(context.text, context.weight);
    return { key, path: shaped.toString().match(PATH_DATA)?.join(' ') ?? '', ...inkIn(shaped) };
  },
});

/** resvg reads a whole font file for every glyph that it shapes, so outlines are kept. */
export function outlineOf(text: string, weight: Weight = 'bold'): Outline {
  return outlines.memo(`${weight} ${text}`, { context: { text, weight } });
}

export function inkOf(text: string, weight: Weight): Ink {
  return inkIn(shape(text, weight));
}

/** The SVG of an outline whose baseline starts at `x` and `y`. */
export function outlineSvg(
  { path }: Outline,
  { x, y, size, colour }: { x: number; y: number; size: number; colour: string },
): string {
  const transform = `translate(${x} ${y}) scale(${size / UNITS_AN_EM})`;
  return element('path', { transform, fill: colour, d: path });
}

function shape(text: string, weight: Weight): Resvg {
  const style = {
    'font-size': UNITS_AN_EM,
    'font-weight': WEIGHTS[weight],
    'xml:space': 'preserve',
  };
  const fontFiles = PLAIN_TEXT.test(text) ? [INTER[weight]] : [INTER[weight], DEJAVU];
  return new Resvg(svgDocument(1, 1, element('text', style, escapeXml(text))), {
    logLevel: 'off',
    font: { loadSystemFonts: false, defaultFontFamily: 'Inter', fontFiles },
  });
}

function inkIn(shaped: Resvg): Ink {
  const { x = 0, y = 0, width = 0, height = 0 } = shaped.getBBox() ?? {};
  return {
    left: x / UNITS_AN_EM,
    top: y / UNITS_AN_EM,
    right: (x + width) / UNITS_AN_EM,
    bottom: (y + height) / UNITS_AN_EM,
  };
}
