import { WORD_LANGUAGE, type WordLanguage } from '../../core/languages/index.ts';
import { pickFresh, sample } from '../../core/word-choice.ts';
import type { App } from '../../services/app.ts';
import type { RoundSetup } from '../../services/rounds/mode.ts';
import { forgetPlayed, notePlayed, playedEntries, playedRounds } from '../../store/hangman.ts';
import { recentWords } from '../../store/rounds.ts';
import { loadServer } from '../../store/servers.ts';
import type { Db } from '../../store/tables.ts';
import type { Entry } from '../../words/lexicon.ts';
import { offends } from '../kit/screen.ts';
import { type HangmanRound, type HangmanState, MATCH_LENGTHS, type Plan } from './state.ts';

export type Setup = RoundSetup<HangmanState>;

/** A channel, and the language of a word there for which none is asked. */
export type Place = Pick<HangmanRound, 'guildId' | 'channelId' | 'language'>;

/** The round that a plan asks for. None if its list is gone or has nothing to play. */
export function drawWord(app: App, place: Place, plan: Plan): Promise<Setup | undefined> {
  return plan.list === undefined
    ? drawBuiltIn(app, place, plan)
    : drawFromList(app, place, plan, plan.list);
}

/** For a round that starts by itself. If its list has been removed, the built-in words take over. */
export async function drawOrFallBack(
  app: App,
  place: Place,
  plan: Plan,
): Promise<Setup | undefined> {
  return (await drawWord(app, place, plan)) ?? drawWord(app, place, { ...plan, list: undefined });
}

/** Runs in the transaction that adds the round, so a word that never started is not used up. */
export async function useUpWord(db: Db, { guildId, state }: HangmanRound): Promise<void> {
  const { list, written, restartsList } = state;
  if (list === undefined) return;
  if (restartsList) await forgetPlayed(db, { guildId, list });
  await notePlayed(db, { guildId, list }, written);
}

async function drawBuiltIn(
  { db, lexicon, random }: App,
  place: Place,
  plan: Plan,
): Promise<Setup | undefined> {
  const { language = place.language, category, difficulty } = plan;
  const entries = await lexicon.entries({ language, category, difficulty });
  const recent = await recentWords(db, place.channelId);
  const { fold } = WORD_LANGUAGE[language];
  const entry = pickFresh(entries, recent, random, ({ written }) => fold(written));
  return setupOf(language, { ...plan, ...entry });
}

async function drawFromList(
  { db, lexicon, random }: App,
  { guildId, channelId }: Place,
  plan: Plan,
  name: string,
): Promise<Setup | undefined> {
  const list = await lexicon.ownList({ guildId, name });
  if (!list) return undefined;
  const { entries, language } = list;
  const server = await loadServer(db, guildId);
  const played = await playedEntries(db, { guildId, list: list.name });
  const earlier = await playedRounds<HangmanState>(db, plan.match?.earlier ?? []);
  const [lastWord] = await recentWords(db, channelId);

  // The screen may have been switched on since the list was added.
  const isAllowed = ({ written, hint = '' }: Entry): boolean =>
    !offends(server, language, written, hint);
  const isNewToMatch = ({ written }: Entry): boolean =>
    earlier.every(({ state }) => state.written !== written);
  const preferences: ((entry: Entry) => boolean)[] = [
    (entry) => isNewToMatch(entry) && !played.has(entry.written),
    (entry) => isNewToMatch(entry) && WORD_LANGUAGE[language].fold(entry.written) !== lastWord,
    isNewToMatch,
    () => true,
  ];
  for (const isWanted of preferences) {
    const [entry] = sample(entries.filter(isWanted), 1, isAllowed, random);
    if (!entry) continue;
    // A match is no longer than its list, so that no word comes twice.
    const { match } = plan;
    const available = sample(entries, match?.length ?? 0, isAllowed, random).length;
    return setupOf(language, {
      ...plan,
      ...entry,
      // A list is found however its name is typed, but its played words are kept under one name.
      list: list.name,
      match: match && {
        ...match,
        length: Math.max(available, MATCH_LENGTHS.min, earlier.length + 1),
      },
      restartsList: played.has(entry.written),
    });
  }
  return undefined;
}

function setupOf(language: WordLanguage, state: HangmanState): Setup {
  return { word: WORD_LANGUAGE[language].fold(state.written), language, state };
}
