export interface HangmanTables {
  /** What a server has played of one of its own lists since that list was last used up. */
  playedEntries: { guildId: string; list: string; written: string };
}
