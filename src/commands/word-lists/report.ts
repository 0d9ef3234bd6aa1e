import type { RefusedRow } from '../../core/word-lists/upload.ts';
import { plain, shortened } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import { explainPhrase } from '../views/phrase-refusals.ts';

/** As many as fit a phone's screen, and at their longest a message. */
const LINES_SHOWN = 3;
const LINE_LENGTH = 200;
const QUOTED_LENGTH = 30;

export interface RefusedLine {
  readonly line: number;
  readonly word: string;
  readonly cause: string;
}

export function explained(t: Messages, { line, word, cause }: RefusedRow): RefusedLine {
  const isRepeat = cause.code === 'repeated';
  return {
    line,
    word,
    cause: isRepeat ? t.wordLists.repeated(cause.line) : explainPhrase(t, cause),
  };
}

/** One refused line, as a message shows it. */
export function refusalLine(t: Messages, row: RefusedLine): string {
  return plain(shortened(describe(t, row), LINE_LENGTH));
}

/** Adds the refused lines to a reply: the first few in the message, and all in a file if more. */
export function withRefusals(
  t: Messages,
  summary: readonly string[],
  refused: readonly RefusedLine[],
): View {
  if (refused.length === 0) return { content: summary.join('\n') };
  const shown = refused.slice(0, LINES_SHOWN).map((row) => `- ${refusalLine(t, row)}`);
  const lines = [...summary, t.wordLists.refused(refused.length), ...shown];
  if (refused.length <= LINES_SHOWN) return { content: lines.join('\n') };

  const data = Buffer.from(`${refused.map((row) => describe(t, row)).join('\n')}\n`);
  return {
    content: [...lines, t.wordLists.restInFile].join('\n'),
    file: { name: 'refused.txt', alt: t.wordLists.refusedFile, data },
  };
}

function describe(t: Messages, { line, word, cause }: RefusedLine): string {
  return t.wordLists.refusedLine(line, shortened(word, QUOTED_LENGTH), cause);
}
