import { MINUTE } from '../../core/calendar.ts';
import { type WordLanguage, wordLanguageFor } from '../../core/languages/index.ts';
import type { App } from '../../services/app.ts';
import type { RoundSetup } from '../../services/rounds/mode.ts';
import { lastDrawnRound } from '../../store/hangman.ts';
import type { Round } from '../../store/rounds.ts';
import { loadServer, type Server } from '../../store/servers.ts';
import { serverLanguage } from '../kit/context.ts';
import { choicesOf, type HangmanState, stateOf } from './state.ts';
import { drawWord } from './words.ts';

// When a round ends by itself, and which round follows it.

export const MATCH_LENGTHS = { min: 2, max: 20 } as const;
export const IDLE_MS = 10 * MINUTE;
/** The rest of a match is waiting behind this word. */
const MATCH_IDLE_MS = 3 * MINUTE;
/** Time to read the answer, or to enjoy the podium. */
const PAUSE_MS = { word: 5000, podium: 20_000 };

export function idleMsOf(round: Round): number | null {
  const { match, staysOpen } = stateOf(round);
  if (staysOpen) return null;
  return match ? MATCH_IDLE_MS : IDLE_MS;
}

/** A match ends with its last word, with a stop, or with a word that nobody played. */
export function endsMatch(round: Round): boolean {
  const { match } = stateOf(round);
  if (!match || round.ending === null) return false;
  const isAbandoned = round.ending === 'expired' && round.moves.length === 0;
  return isAbandoned || round.ending === 'stopped' || match.earlier.length + 1 >= match.length;
}

/** Whether another word starts by itself once this round has ended. */
export function goesOn(round: Round, { hangmanChannelId }: Server): boolean {
  const { match, gaveWay } = stateOf(round);
  if (match && !endsMatch(round)) return true;
  return hangmanChannelId === round.channelId && !gaveWay;
}

export async function nextRound(app: App, ended: Round): Promise<RoundSetup | undefined> {
  const server = await loadServer(app.db, ended.guildId);
  if (!goesOn(ended, server)) return undefined;
  const { match } = stateOf(ended);
  if (match && !endsMatch(ended)) {
    const state = {
      ...choicesOf(ended),
      match: { ...match, earlier: [...match.earlier, ended.id] },
    };
    const setup = await drawOrFallBack(app, ended, ended.language, state);
    return setup && { ...setup, starter: ended.starter, delayMs: PAUSE_MS.word };
  }
  const setup = await nextInGameChannel(app, ended, server);
  return setup && { ...setup, delayMs: match ? PAUSE_MS.podium : PAUSE_MS.word };
}

/** Keeps what was last asked for, across hosted words, and otherwise follows the server's language. */
async function nextInGameChannel(
  app: App,
  ended: Round,
  server: Server,
): Promise<RoundSetup | undefined> {
  const last = (ended.hosted && (await lastDrawnRound(app.db, ended.channelId))) || ended;
  const boardLanguage = serverLanguage(app, server);
  const wasAskedFor = last.language !== wordLanguageFor(last.boardLanguage);
  const language = wasAskedFor ? last.language : wordLanguageFor(boardLanguage);
  const setup = await drawOrFallBack(app, ended, language, { ...choicesOf(last), staysOpen: true });
  return setup && { ...setup, boardLanguage };
}

/** A list can be removed in mid-play. The built-in words then take over. */
async function drawOrFallBack(
  app: App,
  ended: Round,
  language: WordLanguage,
  state: HangmanState,
): Promise<RoundSetup | undefined> {
  return (
    (await drawWord(app, ended, language, state)) ??
    drawWord(app, ended, language, { ...state, list: undefined })
  );
}
