import { DAY, type Days, periodAround } from '../../core/calendar.ts';
import type { Panel } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import type { Server } from '../../store/servers.ts';
import { ACCENT } from '../views/presentation.ts';
import { titleOf } from '../views/ranked.ts';
import { namesOf } from './names.ts';

/** However long an outage was, a recap has at most this many podiums of each kind. */
const MOST_PODIUMS = { week: 3, month: 2 };
const LONGEST_OUTAGE_DAYS = 100;
const PLAYERS_SHOWN = 5;

type Unit = keyof typeof MOST_PODIUMS;

interface EndedPeriod {
  readonly unit: Unit;
  readonly days: Days;
  /** Whether it is the one that people call last week or last month. */
  readonly isLatest: boolean;
}

/** A podium for each week and month that ended on one of the days, the weeks first. */
export async function championPanels(
  app: App,
  t: Messages,
  server: Server,
  days: Days,
): Promise<Panel[]> {
  const panels: Panel[] = [];
  for (const unit of ['week', 'month'] as const) {
    const found: Panel[] = [];
    for (const period of endedOn(days, unit)) {
      const panel = found.length < MOST_PODIUMS[unit] && (await podium(app, t, server, period));
      if (panel) found.unshift(panel);
    }
    panels.push(...found);
  }
  return panels;
}

/** The earliest day that those podiums rest on, or the last of the days if there is none. */
export function firstDayOfPodiums(days: Days): number {
  const periods = [...endedOn(days, 'week'), ...endedOn(days, 'month')];
  return Math.min(days.last, ...periods.map((period) => period.days.first));
}

/** Newest first. */
function endedOn({ first, last }: Days, unit: Unit): EndedPeriod[] {
  const earliestEnd = Math.max(first, last - LONGEST_OUTAGE_DAYS);
  const periods: EndedPeriod[] = [];
  let days = periodAround(last + 1, `last-${unit}`);
  while (days.last >= earliestEnd) {
    periods.push({ unit, days, isLatest: periods.length === 0 });
    days = periodAround(days.first, `last-${unit}`);
  }
  return periods;
}

/** For the period's most played game. Undefined if nobody scored in it. */
async function podium(
  { faces, results, worker }: App,
  t: Messages,
  server: Server,
  period: EndedPeriod,
): Promise<Panel | undefined> {
  const { guildId } = server;
  const { unit, days, isLatest } = period;
  const won = await results.podium({ guildId, zone: timeZoneOf(server), days });
  if (!won) return undefined;

  const { game, scorers, champions } = won;
  const shown = scorers.slice(0, PLAYERS_SHOWN);
  const players = await Promise.all(
    shown.map(async ({ player, place, points, changed }) => ({
      portrait: await faces.portrait(t, player),
      place: place ?? 1,
      score: t.leaderboard.amounts.points(points),
      isChanged: changed,
    })),
  );
  const names = namesOf(t, champions);
  const title = t.recap.podiumTitle[unit];
  const subtitle = `${titleOf(t, game)} · ${datesOf(t, period)}`;
  const places = shown.map(({ place, player, points, changed }) => {
    const facts = [t.leaderboard.amounts.points(points), changed && t.leaderboard.changed];
    return `${place}. ${player.name}: ${facts.filter(Boolean).join(', ')}.`;
  });
  return {
    embed: {
      color: ACCENT.won,
      description: isLatest
        ? t.recap[unit](titleOf(t, game), names, champions[0].points)
        : `🏆 ${title} (${subtitle}): ${names.join(', ')}`,
      footer: shown.some(({ changed }) => changed)
        ? { text: `✏️ ${t.leaderboard.notes.changed}` }
        : undefined,
    },
    file: {
      name: `${unit}-${days.last}.png`,
      alt: `${title}, ${subtitle}. ${places.join(' ')}`,
      data: await worker.for({ guildId }).draw('podium', { title, subtitle, players }),
    },
  };
}

function datesOf({ general: { locale } }: Messages, { unit, days }: EndedPeriod): string {
  const format = new Intl.DateTimeFormat(locale, {
    month: 'long',
    timeZone: 'UTC',
    ...(unit === 'week' ? { day: 'numeric' } : { year: 'numeric' }),
  });
  return format.formatRange(days.first * DAY, days.last * DAY);
}
