import type { Result } from '../../core/dailies/index.ts';
import { overEverywhereAt } from '../../core/wordle/daily-clock.ts';
import { canSetHard, isOver, isWon, rowsOf } from '../../core/wordle/rules.ts';
import type { Row } from '../../core/wordle/scoring.ts';
import type { Game } from '../../store/games.ts';
import { resultOf } from '../results/played.ts';
import type { AttemptTerms } from '../rounds/attempts.ts';

type Shown = 'id' | 'language' | 'day' | 'pastDay' | 'roundId' | 'hard' | 'touchedAt';
type FromList = 'list' | 'askedLength' | 'hint';

/** What a player may see of their game. It holds the answer only once the game is over. */
export interface GameView extends Pick<Game, Shown | FromList> {
  readonly length: number;
  readonly rows: readonly Row[];
  readonly canToggleHard: boolean;
  readonly ending: Ending | undefined;
}

export interface Ending {
  readonly outcome: 'won' | 'lost' | 'gave-up';
  /** Undefined while others still race for it. */
  readonly answer: string | undefined;
  /** Only a daily game has one. */
  readonly result: Result | undefined;
}

export function viewOf(game: Game): GameView {
  const { id, language, day, pastDay, roundId, list, hint, hard, touchedAt, answer } = game;
  return {
    id,
    language,
    day,
    pastDay,
    roundId,
    list,
    askedLength: game.askedLength,
    hint,
    hard,
    touchedAt,
    length: answer.length,
    rows: rowsOf(game),
    canToggleHard: canSetHard(game, !hard),
    ending: isOver(game) ? { outcome: outcomeOf(game), answer, result: resultOf(game) } : undefined,
  };
}

/** Once its word may be told, an unfinished daily game is a past day's, which counts for nothing. */
export function asOf(game: Game, now: number): Game {
  if (game.day === null || isOver(game) || now < overEverywhereAt(game.day)) return game;
  return { ...game, day: null, pastDay: game.day };
}

/** The words of a server's own list may be in no dictionary, so neither need a guess at one be. */
export function takesAnyLetters({ list }: Game, terms: AttemptTerms | undefined): boolean {
  return list !== null || terms?.anyLetters === true;
}

function outcomeOf(game: Game): Ending['outcome'] {
  if (isWon(game)) return 'won';
  return game.gaveUp ? 'gave-up' : 'lost';
}
