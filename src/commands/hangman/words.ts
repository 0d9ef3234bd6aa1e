import type { WordLanguage } from '../../core/languages/index.ts';
import { fold } from '../../core/letters.ts';
import { pickFresh, type Random } from '../../core/word-choice.ts';
import type { App } from '../../services/app.ts';
import { forgetPlayed, notePlayed, playedEntries } from '../../store/hangman.ts';
import { type Round, recentWords } from '../../store/rounds.ts';
import { loadServer } from '../../store/servers.ts';
import type { Db } from '../../store/tables.ts';
import { foldAll } from '../../words/data-file.ts';
import type { Entry } from '../../words/lexicon.ts';
import { isScreened } from '../kit/screen.ts';
import { type HangmanState, stateOf } from './state.ts';

interface Place {
  readonly guildId: string;
  readonly channelId: string;
}

export interface Setup {
  readonly word: string;
  readonly language: WordLanguage;
  readonly state: HangmanState;
}

/** A round of the kind that `state` asks for. None if its list is gone or has nothing to play. */
export async function drawWord(
  app: App,
  place: Place,
  language: WordLanguage,
  state: HangmanState,
): Promise<Setup | undefined> {
  const recent = await recentWords(app.db, place.channelId);
  const drawn =
    state.list === undefined
      ? await drawBuiltIn(app, language, state, recent)
      : await drawFromList(app, { guildId: place.guildId, list: state.list }, recent[0]);
  return drawn && { word: fold(drawn.written), language, state: { ...state, ...drawn } };
}

/** Runs in the transaction that starts the round, so a word that never started is not used up. */
export async function useUpWord(db: Db, round: Pick<Round, 'guildId' | 'state'>): Promise<void> {
  const { list, written, restartsList } = stateOf(round);
  if (list === undefined || written === undefined) return;
  const key = { guildId: round.guildId, list };
  if (restartsList) await forgetPlayed(db, key);
  await notePlayed(db, key, written);
}

async function drawBuiltIn(
  { lexicon, random }: App,
  language: WordLanguage,
  { category, difficulty }: HangmanState,
  recent: readonly string[],
): Promise<Entry | undefined> {
  const entries = await lexicon.entries({ language, category, difficulty });
  const words = foldAll(
    language,
    entries.map(({ written }) => written),
  );
  return entries[words.indexOf(pickFresh(words, recent, random))];
}

async function drawFromList(
  { db, lexicon, random }: App,
  key: { guildId: string; list: string },
  lastWord: string | undefined,
): Promise<(Entry & { restartsList: boolean }) | undefined> {
  const entries = await lexicon.entries({ guildId: key.guildId, name: key.list });
  const played = await playedEntries(db, key);
  const server = await loadServer(db, key.guildId);
  // The screen may have been switched on since the list was added.
  const isAllowed = ({ written, hint = '' }: Entry): boolean => !isScreened(server, written, hint);

  const unplayed = entries.filter(({ written }) => !played.has(written));
  const fresh = anyOf(unplayed, isAllowed, random);
  if (fresh) return { ...fresh, restartsList: false };
  const again =
    anyOf(entries, (entry) => isAllowed(entry) && fold(entry.written) !== lastWord, random) ??
    anyOf(entries, isAllowed, random);
  return again && { ...again, restartsList: true };
}

/** A random entry that passes `test`. It tests as few as it can, as a list may have thousands. */
function anyOf(
  entries: readonly Entry[],
  test: (entry: Entry) => boolean,
  random: Random,
): Entry | undefined {
  const left = [...entries];
  while (left.length > 0) {
    const [entry] = left.splice(random(left.length), 1);
    if (entry && test(entry)) return entry;
  }
  return undefined;
}
