/** A whole number, with any locale's separator between thousands. A keycap is no part of it. */
export const NUMBER = /(?:\d{1,3}[,.'’ ]\d{3}|\d{1,6})(?!\u20e3|\d(?!\u20e3))/u;

/** Spaces, and the stars and underscores of bold and italics. */
export const GAP = /[ *_]{0,8}/u;

/** A pattern for `Reader.heading`, written as a template that may hold other patterns. */
export function heading(text: TemplateStringsArray, ...parts: (RegExp | string)[]): RegExp {
  const sources = parts.map((part) => `(?:${typeof part === 'string' ? part : part.source})`);
  return new RegExp(String.raw(text, ...sources), 'giu');
}

export function numberOf(text = ''): number {
  return Number(text.replace(/\D/g, ''));
}

/** A score: it may have decimals, and digits that are grouped in any locale's way. */
export const AMOUNT =
  /(?:[1-9]\d{0,2}(?:(?:[,.'’ ]\d{3}){1,3}|(?:,\d\d){1,2},\d{3})(?:[.,]\d{1,2})?|\d{1,9}(?:[.,]\d{1,6})?)(?![.,:]?\d(?!\u20e3)|\u20e3)/u;

/** A time on a clock, with any fraction of a second, or in units, as in 1m 23s. */
export const DURATION =
  /(?:\d{1,2}:[0-5]\d|\d{1,3}):[0-5]\d(?:\.\d{1,3})?(?!:?\d)|(?:\d{1,3}(?:\.\d{1,3})? ?(?:h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z])(?:,? (?:and )?(?=\d{1,2} ?[ms]))?){1,3}/u;

/** One emoji, which may be a keycap, a flag or a sequence. */
export const EMOJI =
  /\d\u20e3|\p{Regional_Indicator}{2}|\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic}){0,6}|[■□▪▫●○◆◇★☆✓✗✘]/u;

/** The value of an `AMOUNT`, with its sign. A last group of three digits is taken for thousands. */
export function amountOf(text: string, { thousandths = false } = {}): number {
  const [, whole = text, decimals = ''] = /^(.*)[.,](\d+)$/.exec(text) ?? [];
  const isGroup = decimals.length === 3 && !thousandths && /^\D?[1-9]\d{0,2}(?!\d)/.test(whole);
  const size = isGroup ? numberOf(text) : Number(`${numberOf(whole)}.${decimals}`);
  return /^[-−]/.test(text) ? 0 - size : size;
}

/** The seconds of a `DURATION`. */
export function secondsOf(time: string): number {
  const seconds = time.includes(':')
    ? time.split(':').reduce((total, part) => total * 60 + Number(part), 0)
    : [...time.toLowerCase().matchAll(/([\d.]+) ?([hms])/g)].reduce(
        (total, [, amount, unit = '']) => total + Number(amount) * 60 ** 'smh'.indexOf(unit),
        0,
      );
  return Math.round(seconds * 1000) / 1000;
}
