import { checkPhrase, type PhraseRefusal } from '../hangman/phrase.ts';
import type { WordLanguage } from '../languages/index.ts';
import { type FileRefusal, openTable } from '../tables/file.ts';
import { suggestLanguage } from './language.ts';
import { type Layout, type ListRow, type ReadList, readList } from './list-file.ts';
import { alternateLanguages, type FamiliarWords, mayStartWithTitle } from './odd-lines.ts';

/** Of a file, and of what a workbook unpacks to. */
export const MAX_FILE_MEGABYTES = 4;

export interface UploadOptions {
  /** What the manager has chosen so far. */
  readonly layout: Partial<Layout>;
  readonly language: WordLanguage;
  /** Whether the manager chose the language, so that it is not questioned. */
  readonly isLanguageChosen: boolean;
  readonly maxWords: number;
  readonly listName: string;
}

export interface RefusedRow extends ListRow {
  readonly cause: PhraseRefusal | { readonly code: 'repeated'; readonly line: number };
}

export interface Upload extends Omit<ReadList, 'rows'> {
  readonly ok: true;
  readonly language: WordLanguage;
  readonly isLanguageChosen: boolean;
  /** Set if the letters suggest another language than the one that was given. */
  readonly suggested: WordLanguage | undefined;
  /** With each word as players will see it. Empty if the list is too long. */
  readonly taken: readonly ListRow[];
  readonly refused: readonly RefusedRow[];
}

/** From a file's bytes to the words that it would add. */
export async function readUpload(
  bytes: Uint8Array,
  options: UploadOptions,
  familiar: FamiliarWords,
): Promise<Upload | FileRefusal> {
  const file = await openTable(bytes, MAX_FILE_MEGABYTES * 2 ** 20);
  if ('code' in file) return file;
  const { rows, ...list } = readList(file, options.layout, options.maxWords);

  const suggestion = options.isLanguageChosen
    ? undefined
    : suggestLanguage(
        rows.map(({ word }) => word),
        options.language,
      );
  const language = suggestion?.isLikely ? suggestion.language : options.language;
  const { taken, refused } = checkRows(rows, language);
  // A file that is read rightly has few lines that cannot be played.
  const unplayable = refused.filter(({ cause }) => cause.code !== 'repeated').length;
  const lines = list.layout.hints === 'none' ? rows.map(({ word }) => word) : [];
  const isPlain =
    list.isPlain &&
    !suggestion &&
    unplayable <= Math.max(1, rows.length / 4) &&
    (list.layout.header || !mayStartWithTitle(lines, options.listName)) &&
    !alternateLanguages(lines, familiar);
  return {
    ...list,
    ok: true,
    isPlain,
    language,
    isLanguageChosen: options.isLanguageChosen,
    suggested: suggestion?.language,
    taken,
    refused,
  };
}

/** Applies the rules for a hosted word to each row. */
function checkRows(
  rows: readonly ListRow[],
  language: WordLanguage,
): { taken: ListRow[]; refused: RefusedRow[] } {
  const firstLines = new Map<string, number>();
  const taken: ListRow[] = [];
  const refused: RefusedRow[] = [];
  for (const row of rows) {
    const phrase = checkPhrase(row.word, language, row.hint);
    if (!phrase.ok) {
      refused.push({ ...row, cause: phrase });
      continue;
    }
    const line = firstLines.get(phrase.word);
    if (line !== undefined) refused.push({ ...row, cause: { code: 'repeated', line } });
    else {
      firstLines.set(phrase.word, row.line);
      taken.push({ ...row, word: phrase.written });
    }
  }
  return { taken, refused };
}
