import { ownGame } from '../../core/dailies/index.ts';
import { statisticsOf } from '../../core/statistics.ts';
import { lastPastDay } from '../../core/wordle/daily-clock.ts';
import { isBegun, isOver } from '../../core/wordle/rules.ts';
import { findDailyGame, type Game } from '../../store/games.ts';
import { loadHistory } from '../../store/results.ts';
import type { Meaning } from '../../words/lexicon.ts';
import type { Actor } from '../players/actor.ts';
import type { AttemptTerms } from '../rounds/attempts.ts';
import { type Group, groupOf } from './group.ts';
import type { Needs } from './needs.ts';
import { spellingInList } from './own-lists.ts';
import { todayOf } from './today.ts';
import { asOf, type GameView, takesAnyLetters, viewOf } from './view.ts';

/** A game with all that is shown around it. */
export interface Board extends GameView {
  /** For a finished game whose word is in the dictionary, as a name or an own word may not be. */
  readonly meaning: Meaning | undefined;
  /** For a finished game, the word's real spelling, if it is known. */
  readonly written: string | undefined;
  /** For an attempt at a round. */
  readonly round: AttemptTerms | undefined;
  readonly anyLetters: boolean;
  readonly daily: DailyFacts | undefined;
  /** Whether it counts for nothing because the player had begun it before deleting their data. */
  readonly isSecondAttempt: boolean;
}

export interface DailyFacts {
  /** Whether the game is still today's only because the player's zone has changed. */
  readonly isHeld: boolean;
  readonly isToday: boolean;
  /** Undefined while today's word is there to be played. */
  readonly nextWordAt: number | undefined;
  /** Yesterday's game, if it was begun and can still count. */
  readonly unfinishedId: string | undefined;
  /** Only for a finished game. */
  readonly streak: number | undefined;
  /** For a finished game in a DM, the server that it was played for. */
  readonly group: Group | undefined;
}

export async function boardOf(needs: Needs, actor: Actor, game: Game): Promise<Board> {
  const view = viewOf(game);
  const round = game.roundId === null ? undefined : await needs.attempts.terms(game.roundId);
  const isWordHeld = round?.kind === 'race' && round.isOpen;
  const anyLetters = takesAnyLetters(game, round);
  const isTold = view.ending !== undefined && !isWordHeld;
  const meaning = isTold && !anyLetters ? await meaningOf(needs, game) : undefined;
  return {
    ...view,
    hint: view.hint ?? round?.hint ?? null,
    ending: view.ending && isWordHeld ? { ...view.ending, answer: undefined } : view.ending,
    anyLetters,
    meaning,
    written: isTold ? (meaning?.written ?? (await spellingInList(needs, game))) : undefined,
    round,
    daily: game.day === null ? undefined : await dailyFacts(needs, actor, game),
    isSecondAttempt: game.pastDay !== null && game.pastDay > lastPastDay(needs.now()),
  };
}

async function meaningOf({ lexicon }: Needs, game: Game): Promise<Meaning | undefined> {
  const { answer, language, roundId } = game;
  const isListed = !roundId || (await lexicon.dictionary(language, answer.length)).has(answer);
  return isListed ? lexicon.meaning(language, answer) : undefined;
}

async function dailyFacts(needs: Needs, actor: Actor, game: Game): Promise<DailyFacts> {
  const { db, now } = needs;
  const { language, userId } = game;
  const today = await todayOf(needs, actor, language);
  const isToday = today.day === game.day;
  const found = isToday && (await findDailyGame(db, userId, { language, day: today.day - 1 }));
  const earlier = found ? asOf(found, now()) : undefined;
  const history = isOver(game) && (await loadHistory(db, { userId }, ownGame(language)));
  return {
    isHeld: isToday && today.isHeld,
    isToday,
    nextWordAt: today.game && isOver(today.game) ? today.endsAt : undefined,
    unfinishedId: earlier?.day && isBegun(earlier) && !isOver(earlier) ? earlier.id : undefined,
    streak: history ? statisticsOf(history, today.day).currentStreak : undefined,
    group: isOver(game) && actor.isDm ? await groupOf(db, actor, game) : undefined,
  };
}
