import { MINUTE } from '../../core/calendar.ts';
import { IDLE_MS } from '../../core/hangman/turns.ts';
import type { App } from '../../services/app.ts';
import type { NextInLine } from '../../services/rounds/mode.ts';
import { waitingRounds } from '../../store/rounds.ts';
import { loadServer, type Server } from '../../store/servers.ts';
import { drawOwnWord } from './game-channel.ts';
import { choicesOf, HANGMAN, type HangmanRound, type HangmanState } from './state.ts';
import { drawOrFallBack, type Setup } from './words.ts';

// When a round ends by itself, and which round follows it.

/** The rest of a match is waiting behind this word. */
const MATCH_IDLE_MS = 3 * MINUTE;
/** Time to read the answer, or to enjoy the podium. */
const PAUSE_MS = { word: 5000, podium: 20_000 };

export function idleMsOf({ state }: HangmanRound): number | null {
  if (state.staysOpen) return null;
  return state.match ? MATCH_IDLE_MS : IDLE_MS;
}

/** A match ends with its last word, with a stop, or with a word that nobody played. */
export function endsMatch({ state: { match }, ending, moves }: HangmanRound): boolean {
  if (!match || ending === null) return false;
  const isAbandoned = ending === 'expired' && moves.length === 0;
  return isAbandoned || ending === 'stopped' || match.earlier.length + 1 >= match.length;
}

/** Whether another word starts by itself once this round has ended. */
export function goesOn(round: HangmanRound, { hangmanChannelId }: Server): boolean {
  const { match, gaveWay } = round.state;
  if (match && !endsMatch(round)) return true;
  return hangmanChannelId === round.channelId && !gaveWay;
}

/** The rest of a match comes first, then whoever is in line, then the game channel's own word. */
export async function nextRound(
  app: App,
  ended: HangmanRound,
): Promise<Setup | NextInLine<HangmanState> | undefined> {
  const { match, gaveWay } = ended.state;
  if (gaveWay) return undefined;
  if (match && !endsMatch(ended)) {
    const earlier = [...match.earlier, ended.id];
    const plan = { ...choicesOf(ended.state), match: { ...match, earlier } };
    const setup = await drawOrFallBack(app, ended, plan);
    return setup && { ...setup, starter: ended.starter, delayMs: PAUSE_MS.word };
  }

  const delayMs = match ? PAUSE_MS.podium : PAUSE_MS.word;
  const [waiting] = await waitingRounds(app.db, HANGMAN, ended.channelId);
  if (waiting) return { waiting, delayMs };
  const server = await loadServer(app.db, ended.guildId);
  if (!goesOn(ended, server)) return undefined;
  const setup = await drawOwnWord(app, server, ended.channelId);
  return setup && { ...setup, delayMs };
}
