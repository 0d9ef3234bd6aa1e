import { LRUCache } from 'lru-cache';
import type { Template } from '../model/definition.ts';
import { DATE } from './dates.ts';
import { AMOUNT, DURATION } from './patterns.ts';

/** Takes the place of the heading in the text that a form's other templates search. */
export const HEADING_MARK = '\ufffc';

// A space groups thousands only after a single digit: "#12 850" is a puzzle and a score.
const PUZZLE_NUMBER = /(?:\d[ ]\d{3}|\d{1,2}[,.'’]\d{3}|\d{1,6})(?![.,:/]?\d(?!\u20e3)|\u20e3)/u;
const NUMBER_SIGN = /#|№|nr\.?|no\.|n\.? ?[º°]|n\.|第/u;
export const LOSS_MARK = /(?<![a-z])(?:x|dnf)|[-–?💀☠❌✖]/u;

const STARTS_NUMBER = '(?<!\\d|\\d[.,:/])';
const MINUS = '(?:(?<=[ :(\\n])[-−])?';
const PUNCTUATION = '\\s!-/:-@[-`{-~·•–—‘-”';

const SLOTS: Readonly<Record<string, string>> = {
  /** The puzzle, by its number or its date. */
  number: `(?<number>${PUZZLE_NUMBER.source})`,
  date: `(?<date>${DATE})`,
  /** The score: a number, the top of a fraction (which X makes a loss), one with its sign, a keycap or a time. */
  score: `${STARTS_NUMBER}(?<score>${MINUS}${AMOUNT.source})`,
  top: `${STARTS_NUMBER}(?:(?<score>${AMOUNT.source})|(?<lost>${LOSS_MARK.source}))`,
  signed: `${STARTS_NUMBER}(?<score>[-−+]${AMOUNT.source}|0(?![.,]?\\d))`,
  keycap: '(?<score>\\d)\\u20e3',
  time: `${STARTS_NUMBER}(?<time>${DURATION.source})`,
  /** What may be anything of its kind. */
  n: `(?<!\\d)${AMOUNT.source}`,
  anydate: DATE,
  '#': `(?:${NUMBER_SIGN.source}) ?`,
  /** What may also be missing: a number sign, punctuation, that or emoji, a date in brackets, any text on its line. */
  sign: `(?:(?:${NUMBER_SIGN.source}) ?)?`,
  marks: `[${PUNCTUATION}]{0,12}?`,
  emoji: `[${PUNCTUATION}\\u00d7\\u200d-\\u2bff\\u{1f000}-\\u{1faff}]{0,24}?`,
  aside: `(?: ?\\(${DATE}\\))?`,
  words: '[^\\n]{0,80}?',
  /** Places. */
  start: '(?<![a-z])',
  heading: HEADING_MARK,
  line: '(?<=^|\\n)[ *_]{0,12}',
  http: '(?:https?://)?(?:www\\.)?',
};

const PART = /\{([^{}]*)\}|( )|(\d{4,})|./gsu;
const compiled = new LRUCache<Template, RegExp>({ max: 2000 });

/** The source of a template's pattern. Besides the slots above, `{a|b|}` is a choice of texts. */
export function sourceOf(template: Template): string {
  const source = template.replace(PART, (part, slot?: string, space?: string, digits?: string) => {
    if (slot !== undefined) {
      return Object.hasOwn(SLOTS, slot)
        ? `(?:${SLOTS[slot]})`
        : `(?:${slot.split('|').map(escaped).join('|')})`;
    }
    if (digits) return digits.replace(/\B(?=(?:\d{3})+$)/g, "[,.'’ ]?");
    return space ? '[ *_\\n]{0,12}' : escaped(part);
  });
  return /\d$/.test(template) ? `${source}(?![,./]?\\d)` : source;
}

/** A template's pattern, with the `g` flag. */
export function patternOf(template: Template): RegExp {
  const pattern = compiled.get(template) ?? new RegExp(sourceOf(template), 'giu');
  compiled.set(template, pattern);
  return pattern;
}

export function matchesOf(text: string, template: Template): RegExpExecArray[] {
  return allMatches(text, patternOf(template));
}

/** As `matchAll`, which copies its pattern. For these long patterns that costs more than the search. */
export function allMatches(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match?.[0]; match = pattern.exec(text)) matches.push(match);
  return matches;
}

export function holdsAny(text: string, templates: readonly Template[] = []): boolean {
  return templates.some((template) => text.search(patternOf(template)) >= 0);
}

/** The longest of a template's fixed words, which a text must hold to match it. */
export function keywordOf(template: Template): string {
  const words = template.replace(/\{[^{}]*\}/g, ' ').match(/[\p{L}\p{M}.]+/gu) ?? [];
  return words.reduce((longest, word) => (word.length > longest.length ? word : longest), '');
}

export function escaped(text: string): string {
  return text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&').replace(/['’]/g, "['’]");
}
