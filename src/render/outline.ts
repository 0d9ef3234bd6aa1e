import { createRequire } from 'node:module';
import { Resvg, type ResvgRenderOptions } from '@resvg/resvg-js';
import { LRUCache } from 'lru-cache';
import { sharedContours } from './contours.ts';
import { element, escapeXml, svgDocument } from './markup.ts';

const WEIGHTS = { medium: 500, bold: 700 } as const;
export type Weight = keyof typeof WEIGHTS;

/** The height of a capital, in ems. */
export const CAP_HEIGHT = 0.727;

/** A line of text as resvg has shaped it. */
export interface Outline {
  readonly line: string;
  readonly weight: Weight;
  /** Joined, they are SVG path data in the fonts' own units. */
  readonly contours: readonly string[];
  /** The edges of the ink, in ems from the start of the baseline, with y pointing down. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const { resolve } = createRequire(import.meta.url);

const INTER: Record<Weight, string> = {
  medium: resolve('@expo-google-fonts/inter/500Medium/Inter_500Medium.ttf'),
  bold: resolve('@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf'),
};
/** resvg turns to it for the scripts that Inter lacks, such as Arabic and Hebrew. */
const DEJAVU = resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf');
export const FONT_FILES = [INTER.bold, DEJAVU];
/** Such a line is shaped without DejaVu, which resvg would read each time. */
const SURELY_IN_INTER = /^[ -~À-ÿ·–…]*$/;

/** For pictures, whose text is outlines already. */
export const WITHOUT_FONTS: ResvgRenderOptions = {
  logLevel: 'off',
  font: { loadSystemFonts: false },
};

/** At the size that both fonts were designed in, coordinates have the fewest digits. */
const UNITS_AN_EM = 2048;
const PATH_DATA = /(?<= d=")[^"]*/g;

const outlines = new LRUCache<string, Outline, { line: string; weight: Weight }>({
  max: 2000,
  maxSize: 50_000,
  sizeCalculation: ({ contours }) => contours.length + 1,
  memoMethod: (_key, _stale, { context }) => shape(context.line, context.weight),
});

/** resvg reads a whole font file for every glyph that it shapes, so each line is shaped only once. */
export function outlineOf(line: string, weight: Weight = 'bold'): Outline {
  return outlines.memo(`${weight} ${line}`, { context: { line, weight } });
}

function shape(line: string, weight: Weight): Outline {
  const style = { 'font-size': UNITS_AN_EM, 'font-weight': WEIGHTS[weight] };
  const fontFiles = SURELY_IN_INTER.test(line) ? [INTER[weight]] : [INTER[weight], DEJAVU];
  const shaped = new Resvg(svgDocument(1, 1, element('text', style, escapeXml(line))), {
    logLevel: 'off',
    font: { loadSystemFonts: false, defaultFontFamily: 'Inter', fontFiles },
  });
  const { x = 0, y = 0, width = 0, height = 0 } = shaped.getBBox() ?? {};
  return {
    line,
    weight,
    contours: sharedContours(shaped.toString().match(PATH_DATA)?.join(' ') ?? ''),
    left: x / UNITS_AN_EM,
    top: y / UNITS_AN_EM,
    right: (x + width) / UNITS_AN_EM,
    bottom: (y + height) / UNITS_AN_EM,
  };
}

/**
 * The SVG of an outline whose baseline starts at `x` and `y`. `liftText` matches these attributes
 * in this order. The box, in pixels from that start, holds all of the ink.
 */
export function outlineSvg(
  { line, weight, contours, left, top, right, bottom }: Outline,
  { x, y, size, fill }: { x: number; y: number; size: number; fill: string },
): string {
  const transform = `translate(${x} ${y}) scale(${size / UNITS_AN_EM})`;
  const box = [
    ...[left, top].map((edge) => Math.floor(edge * size) - 1),
    ...[right, bottom].map((edge) => Math.ceil(edge * size) + 2),
  ].join(' ');
  // Path data is long, and has nothing to escape.
  return `<path aria-label="${escapeXml(line)}" class="${weight}" data-box="${box}" transform="${transform}" fill="${fill}" d="${contours.join('')}"/>`;
}
