import type { WordLanguage } from '../../core/languages/index.ts';

export interface WordListTables {
  /** A server's own words. One row a list, as a list is always read and saved whole. */
  wordLists: {
    guildId: string;
    /** The name in lower case, so that "Films" and "films" are one list. */
    nameKey: string;
    name: string;
    /** Decides what a letter is. */
    language: WordLanguage;
    size: number;
    /** JSON: an array of `{ written, hint? }`. */
    entries: string;
  };
}
