// Whether a text says the secret, in any of the ways that people type a title.

import { WORD_LANGUAGE, type WordLanguage } from '../languages/index.ts';
import { bareAnswer, isFiller, isRemark, withoutMentions } from '../typed-answer.ts';
import type { Secret } from './rules.ts';

/** A word, a number, or a sign that is read as "and". Other signs need not be typed. */
const PART = /(?:\p{L}\p{M}*)+|\p{N}+|[&+]/gu;
const AND_SIGNS = ['&', '+'];
/** By value, for sequels. I is left out, as it is nearly always a word. */
const ROMAN = ['', '', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];
/** As in `oh I think it could be …`. */
const MAX_ASIDES = 6;

/** `spoken` are the languages that the players may write in. */
export function isAnswer(secret: Secret, text: string, spoken: readonly WordLanguage[]): boolean {
  const { fold } = WORD_LANGUAGE[secret.language];
  const parts = partsOf(secret.word);
  const spellings = parts.map((part) => spellingsOf(fold(part), parts.length, spoken));
  const typed = withoutMentions(text);
  const bare = partsOf(bareAnswer(typed));
  // "It" turns up in most questions, so a secret that is mere filler has to be said alone.
  const mustStandAlone = parts.every((part) => isFiller(part, spoken));
  const readings = [partsOf(typed), ...(mustStandAlone ? [bare] : withoutAsides(bare, spoken))];
  return readings.some((reading) => spells(fold(reading.join('')), spellings));
}

function partsOf(text: string): string[] {
  return text.match(PART) ?? [];
}

/** The ways to type one part of a secret. What shows from the start may be left out. */
function spellingsOf(part: string, partCount: number, spoken: readonly WordLanguage[]): string[] {
  // A class that is learning its numbers has to spell them.
  if (partCount === 1) return [part];
  const languages = spoken.map((code) => WORD_LANGUAGE[code]);
  const and = [...AND_SIGNS, ...languages.flatMap((language) => [...language.and])];
  if (AND_SIGNS.includes(part)) return ['', ...and];

  const numbers = [ROMAN, ...languages.map((language) => [...language.numbers])];
  const inWords = (value: number): string[] => numbers.flatMap((words) => words[value] || []);
  if (/^\p{N}/u.test(part)) return ['', part, ...inWords(Number(part))];
  const value = Math.max(...numbers.map((words) => words.indexOf(part)));
  const isRoman = ROMAN.includes(part);
  return [
    part,
    ...(value >= 0 ? [String(value)] : []),
    ...(isRoman ? inWords(value) : []),
    ...(and.includes(part) ? AND_SIGNS : []),
  ];
}

/** Whether the text is one spelling of each part, in order. */
function spells(text: string, spellings: readonly (readonly string[])[]): boolean {
  let ends = [0];
  for (const ways of spellings) {
    const next = ends.flatMap((start) =>
      ways.filter((way) => text.startsWith(way, start)).map((way) => start + way.length),
    );
    ends = [...new Set(next)];
  }
  return ends.includes(text.length);
}

/** The parts less any number of fillers and remarks at each end, as a title may start with one. */
function withoutAsides(parts: readonly string[], spoken: readonly WordLanguage[]): string[][] {
  const cuts = (from: readonly string[]): number[] => {
    const near = from.slice(0, MAX_ASIDES);
    const kept = near.findIndex((part) => !isFiller(part, spoken) && !isRemark(part, spoken));
    return [...Array((kept < 0 ? near.length : kept) + 1).keys()];
  };
  const tails = cuts(parts.toReversed());
  return cuts(parts).flatMap((head) => tails.map((tail) => parts.slice(head, parts.length - tail)));
}
