import { dayAt } from '../../core/calendar.ts';
import type { WordLanguage } from '../../core/languages/index.ts';
import { newestDay } from '../../core/wordle/daily-clock.ts';
import { latestDailyGame } from '../../store/games.ts';
import { lastServerOf, loadPlayer } from '../../store/players.ts';
import { findReminder, type Reminder } from '../../store/reminders.ts';
import { loadServer, type Server } from '../../store/servers.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Services } from '../services.ts';
import { timeZoneOf } from '../time-zone.ts';
import type { Profile, Whereabouts } from './actor.ts';

type Needs = Pick<Services, 'db' | 'now'>;

/** What a player takes along to a DM, which has no settings of its own. */
interface Habits {
  readonly home?: Server;
  readonly reminder?: Reminder | undefined;
  readonly lastLanguage?: WordLanguage | undefined;
}

/** The one answer to which languages, zone and day a player has. */
export async function profileOf(needs: Needs, whereabouts: Whereabouts): Promise<Profile> {
  const { userId, guildId, isDm, appLanguage, guildLanguage } = whereabouts;
  const [player, server, habits] = await Promise.all([
    loadPlayer(needs.db, userId),
    loadServer(needs.db, guildId),
    guildId === NO_SERVER ? habitsOf(needs, userId) : undefined,
  ]);
  const { home = server, reminder, lastLanguage }: Habits = habits ?? {};
  const ofServer = server.language ?? guildLanguage;
  const language =
    player.language ?? appLanguage ?? ofServer ?? reminder?.language ?? lastLanguage ?? 'en';
  const known = player.language ?? home.language ?? appLanguage;
  const timeZone = timeZoneOf(home, player);
  return {
    player,
    server,
    isDm,
    home,
    remindedFrom:
      isDm && reminder ? { guildId: reminder.guildId, channelId: reminder.channelId } : undefined,
    language,
    publicLanguage: ofServer ?? language,
    gameLanguage: known ?? lastLanguage ?? language,
    isGameLanguageKnown: known !== undefined,
    colours: player.colours ?? home.colours ?? 'normal',
    timeZone,
    today: dayAt(needs.now(), timeZone),
  };
}

async function habitsOf({ db, now }: Needs, userId: string): Promise<Habits> {
  const [reminder, last] = await Promise.all([
    findReminder(db, userId),
    latestDailyGame(db, userId, newestDay(now())),
  ]);
  const guildId = reminder?.guildId ?? (await lastServerOf(db, userId)) ?? NO_SERVER;
  return { home: await loadServer(db, guildId), reminder, lastLanguage: last?.language };
}
