import { DAY } from '../../core/calendar.ts';
import { WORD_LANGUAGE, WORD_LANGUAGES, type WordLanguage } from '../../core/languages/index.ts';
import { alphabetOf } from '../../core/letters.ts';
import { type Candidate, type Decision, decideTarget } from '../../core/wordle/guess-target.ts';
import { isBegun, isOver } from '../../core/wordle/rules.ts';
import type { DailyWord } from '../../store/daily-answers.ts';
import { type Game, gamesTouchedSince } from '../../store/games.ts';
import { findRound, type Round } from '../../store/rounds.ts';
import type { Actor } from '../players/actor.ts';
import type { Board } from './board.ts';
import type { Needs } from './needs.ts';
import { todayOf } from './today.ts';
import { asOf, type GameView, viewOf } from './view.ts';

/** Where a guess can go. */
export type Target =
  | { readonly kind: 'own'; readonly game: GameView & Pick<Board, 'round'> }
  | { readonly kind: 'shared'; readonly round: Round }
  | ({ readonly kind: 'today' } & DailyWord);

export interface Targets {
  readonly decision: Decision<Target>;
  readonly today: Target;
  /** The games that can take the guess. Today's word is among them unless it is finished. */
  readonly open: readonly Target[];
  /** The daily game, finished within the last day, that the guess would give away. */
  readonly spoiltId: string | undefined;
}

export async function findTargets(
  needs: Needs,
  actor: Actor,
  typed: string,
  round?: Round,
): Promise<Targets> {
  const { db, now } = needs;
  const language = languageOf(typed, actor);
  const { day, game: daily } = await todayOf(needs, actor, language);
  const games = (await gamesTouchedSince(db, actor.player.userId, now() - DAY))
    .filter((game) => game.day === null || game.day >= day || isBegun(game))
    .map((game) => asOf(game, now()));
  const own = await Promise.all(
    games.map((game) => ownCandidate(needs, game, game.id === daily?.id)),
  );
  const candidates = round ? [sharedCandidate(actor, round), ...own] : own;

  const today: Target = { kind: 'today', language, day };
  const open = candidates
    .filter(({ endedAt }) => endedAt === undefined)
    .map(({ target }) => target);
  const isTodayLeftOut = !daily || (!isOver(daily) && games.every(({ id }) => id !== daily.id));
  return {
    decision: decideTarget(candidates, now()),
    today,
    open: isTodayLeftOut ? [today, ...open] : open,
    spoiltId: games.find((game) => isGivenAway(game, typed))?.id,
  };
}

/** The player's own, unless the word is in an alphabet that only another language has. */
function languageOf(
  typed: string,
  { gameLanguage, isGameLanguageKnown, language }: Actor,
): WordLanguage {
  const alphabet = alphabetOf(typed);
  const fits = (code: WordLanguage): boolean =>
    alphabetOf(WORD_LANGUAGE[code].alphabet) === alphabet;
  // Latin letters from a Greek player are a keyboard left on English far more often than a choice.
  const others = alphabet === 'latin' && isGameLanguageKnown ? [] : WORD_LANGUAGES;
  return [gameLanguage, language, ...others].find(fits) ?? gameLanguage;
}

function isGivenAway(game: Game, typed: string): boolean {
  const isAnswer = WORD_LANGUAGE[game.language].fold(typed.trim()) === game.answer;
  return isAnswer && game.day !== null && isOver(game);
}

async function ownCandidate(
  { attempts, db }: Needs,
  game: Game,
  isToday: boolean,
): Promise<Candidate<Target>> {
  const { roundId, touchedAt } = game;
  const round = roundId === null ? undefined : await attempts.terms(roundId);
  const target = { kind: 'own', game: { ...viewOf(game), round } } as const;
  const candidate = { target, touchedAt, isDefault: isToday };
  if (isOver(game)) return { ...candidate, endedAt: touchedAt };
  if (roundId === null || round?.isOpen) return { ...candidate, endedAt: undefined };
  const closedAt = (await findRound(db, roundId))?.endedAt ?? 0;
  return { ...candidate, endedAt: Math.max(closedAt, touchedAt) };
}

function sharedCandidate({ player }: Actor, round: Round): Candidate<Target> {
  const { id, ending, moves, starter, startedAt } = round;
  const touchedAt = Math.max(
    starter?.id === player.userId ? startedAt : 0,
    moves.findLast((move) => move.player?.id === player.userId)?.playedAt ?? 0,
    player.chosenRoundId === id ? (player.chosenAt ?? 0) : 0,
  );
  return {
    target: { kind: 'shared', round },
    touchedAt: touchedAt || undefined,
    shownAt: startedAt,
    endedAt: ending ? (round.endedAt ?? startedAt) : undefined,
    isDefault: true,
  };
}
