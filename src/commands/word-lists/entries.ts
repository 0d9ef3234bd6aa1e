import { checkPhrase } from '../../core/hangman/phrase.ts';
import { fold } from '../../core/letters.ts';
import { inTurns } from '../../runtime/in-turns.ts';
import type { Entry } from '../../words/lexicon.ts';
import type { Context } from '../kit/context.ts';
import { isScreened } from '../kit/screen.ts';
import { explainPhrase } from '../views/phrase-refusals.ts';
import type { ListRow } from './list-file.ts';

export interface RefusedRow {
  readonly line: number;
  readonly word: string;
  readonly cause: string;
}

/** Applies the rules for a hosted word to each row, and lets other work run in between. */
export async function checkRows(
  { publicLanguage, server, t }: Context,
  rows: readonly ListRow[],
): Promise<{ taken: Entry[]; refused: RefusedRow[] }> {
  const firstLines = new Map<string, number>();

  function entryOrCause({ line, word, hint, crowded }: ListRow): Entry | string {
    if (crowded) return t.wordLists.crowded;
    const phrase = checkPhrase(word, publicLanguage, hint);
    if (!phrase.ok) return explainPhrase(t, phrase);
    if (isScreened(server, phrase.written, hint)) return t.wordLists.offensive;
    const firstLine = firstLines.get(phrase.word);
    if (firstLine !== undefined) return t.wordLists.repeated(firstLine);
    firstLines.set(phrase.word, line);
    return { written: phrase.written, hint: hint || undefined };
  }

  const taken: Entry[] = [];
  const refused: RefusedRow[] = [];
  for await (const row of inTurns(rows)) {
    const outcome = entryOrCause(row);
    if (typeof outcome === 'string')
      refused.push({ line: row.line, word: row.word, cause: outcome });
    else taken.push(outcome);
  }
  return { taken, refused };
}

/** A word that the list has already keeps its place, and its hint unless it is given a new one. */
export function mergeEntries(stored: readonly Entry[], added: readonly Entry[]): Entry[] {
  const byWord = new Map<string, Entry>();
  for (const { written, hint } of [...stored, ...added]) {
    const word = fold(written);
    byWord.set(word, { written, hint: hint ?? byWord.get(word)?.hint });
  }
  return [...byWord.values()];
}
