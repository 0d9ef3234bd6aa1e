import { dayAt } from '../../core/calendar.ts';
import type { WordLanguage } from '../../core/languages/index.ts';
import { newestDay, type PlayersDay, playersDay } from '../../core/wordle/daily-clock.ts';
import { isBegun } from '../../core/wordle/rules.ts';
import { type DailyGame, latestDailyGame } from '../../store/games.ts';
import type { Profile } from '../players/actor.ts';
import type { Services } from '../services.ts';

export interface Today extends PlayersDay {
  /** The player's game at that day's word, if they have opened it. */
  readonly game: DailyGame | undefined;
  /** Whether a change of zone makes it another day than the player's date. */
  readonly isHeld: boolean;
}

/** The day whose word a player gets now. Unlike `Profile.today`, it allows for a change of zone. */
export async function todayOf(
  { db, now }: Pick<Services, 'db' | 'now'>,
  { player, home, timeZone: zone }: Profile,
  language: WordLanguage,
): Promise<Today> {
  const moment = now();
  // A game from the future, left by a wrong clock, must not hold the player back.
  const last = await latestDailyGame(db, player.userId, newestDay(moment), language);
  const serverSetAt = player.timeZone ? 0 : home.timeZoneSetAt;
  const setting = { zone, setAt: Math.max(player.timeZoneSetAt ?? 0, serverSetAt ?? 0) };
  const lastGame = last && { day: last.day, zone: last.timeZone, isBegun: isBegun(last) };
  const today = playersDay(moment, setting, lastGame);
  return {
    ...today,
    game: last?.day === today.day ? last : undefined,
    isHeld: today.day !== dayAt(moment, zone),
  };
}
