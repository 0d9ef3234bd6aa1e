import { dayAt } from '../../../core/calendar.ts';
import type { WordLanguage } from '../../../core/languages/index.ts';
import { newestDay, type PlayersDay, playersDay } from '../../../core/wordle/daily-clock.ts';
import { isBegun } from '../../../core/wordle/rules.ts';
import { timeZoneOf } from '../../../services/time-zone.ts';
import { type DailyGame, latestDailyGame } from '../../../store/games.ts';
import { NO_SERVER } from '../../../store/tables.ts';
import type { Context } from '../../kit/context.ts';

type Whereabouts = Pick<Context, 'db' | 'now' | 'player' | 'server'>;

export interface Today extends PlayersDay {
  /** The player's game at that day's word, if they have opened it. */
  readonly game: DailyGame | undefined;
  /** Whether a change of zone makes it another day than the player's date. */
  readonly isHeld: boolean;
}

/** The day whose word a player gets now. Unlike `Context.today`, it allows for a change of zone. */
export async function todayOf(
  { db, now, player, server }: Whereabouts,
  language: WordLanguage,
): Promise<Today> {
  const moment = now();
  // A game from the future, left by a wrong clock, must not hold the player back.
  const last = await latestDailyGame(db, player.userId, newestDay(moment), language);
  // A DM has no zone of its own, so going there changes nothing.
  const carried = server.guildId === NO_SERVER ? last?.timeZone : undefined;
  const zone = player.timeZone ?? carried ?? timeZoneOf(server);
  const serverSetAt = player.timeZone ? 0 : server.timeZoneSetAt;
  const setting = { zone, setAt: Math.max(player.timeZoneSetAt ?? 0, serverSetAt ?? 0) };
  const lastGame = last && { day: last.day, zone: last.timeZone ?? zone, isBegun: isBegun(last) };
  const today = playersDay(moment, setting, lastGame);
  return {
    ...today,
    game: last?.day === today.day ? last : undefined,
    isHeld: today.day !== dayAt(moment, zone),
  };
}
