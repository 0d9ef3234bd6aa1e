import { withoutLinks } from '../text/markup.ts';

// Greek asks with a semicolon.
const QUESTION = /[?¿？❓❔\u037e]|[α-ωά-ώ] ?;/i;
const WORD = /\p{L}[\p{L}\p{M}'’]*|<@/gu;

/** The words of a text, and its mentions. A link is not a word. */
export function wordCount(text: string): number {
  return withoutLinks(text).match(WORD)?.length ?? 0;
}

export function isQuestion(line: string): boolean {
  return QUESTION.test(withoutLinks(line));
}

export function lastLine(text: string): string {
  return text.slice(text.lastIndexOf('\n') + 1);
}

export function firstLine(text: string): string {
  return text.split('\n', 1)[0] ?? '';
}
