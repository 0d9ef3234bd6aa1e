import type { WordLanguage } from '../../core/languages/index.ts';
import type { Layout } from '../../core/word-lists/list-file.ts';
import { MAX_FILE_MEGABYTES, type Upload } from '../../core/word-lists/upload.ts';
import { download } from '../../discord/download.ts';
import { findWordList, MAX_ENTRIES } from '../../store/word-lists.ts';
import type { Context } from '../kit/context.ts';
import { draftStore } from '../kit/drafts.ts';

/** Words on their way into a list. A file is fetched again at each step, and takes no memory. */
export interface Draft {
  /** That of the interaction which brought the words. */
  readonly id: string;
  readonly name: string;
  /** If the manager gave one. */
  readonly language: WordLanguage | undefined;
  readonly source: { readonly text: string } | { readonly url: string; readonly size: number };
}

export const drafts = draftStore<Draft>({ max: 1000 });

/** What the draft would add, or a sentence that says why it cannot be read. */
export async function readDraft(
  context: Context,
  { name, source, language: given }: Draft,
  layout: Partial<Layout> = {},
  chosen = given,
): Promise<Upload | string> {
  const { db, server, publicLanguage, worker, t } = context;
  const bytes =
    'text' in source
      ? Buffer.from(source.text)
      : await download(source, MAX_FILE_MEGABYTES * 2 ** 20);
  if (bytes === 'too-large') return t.wordLists.fileTooLarge(MAX_FILE_MEGABYTES);
  if (bytes === 'unavailable') return t.wordLists.fileUnavailable;
  const stored = chosen ? undefined : await findWordList(db, { guildId: server.guildId, name });
  const upload = await worker.readFile('wordList', bytes, {
    layout,
    language: chosen ?? stored?.language ?? publicLanguage,
    isLanguageChosen: chosen !== undefined,
    maxWords: MAX_ENTRIES,
    listName: name,
  });
  if (upload.ok) return upload;
  return {
    'not-text': t.wordLists.fileNotText,
    'too-many-cells': t.wordLists.tooManyEntries(MAX_ENTRIES),
    'not-workbook': t.wordLists.fileNotWorkbook,
    'unpacks-too-large': t.wordLists.unpacksTooLarge(MAX_FILE_MEGABYTES),
  }[upload.code];
}
