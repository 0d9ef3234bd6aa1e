import { type Days, periodAround } from '../../core/calendar.ts';
import { ROUND_GAMES } from '../../core/standings.ts';
import type { Panel } from '../../discord/view.ts';
import { datesText } from '../../i18n/formats.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import type { Podium } from '../../services/results/podium.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import type { Server } from '../../store/servers.ts';
import { namesOf, podiumPanel } from '../views/champions.ts';
import { scoreOf, titleOf } from '../views/ranked.ts';

/** However long an outage was, a recap has at most this many podiums of each kind. */
const MOST_PODIUMS = { week: 3, month: 2 };
const LONGEST_OUTAGE_DAYS = 100;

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
      const panel = found.length < MOST_PODIUMS[unit] && (await panelOf(app, t, server, period));
      if (panel) found.unshift(panel);
    }
    panels.push(...found);
  }
  return panels;
}

/** A line for each game of rounds, if the last week or month ended on one of the days. */
export async function roundChampionLines(
  { results }: App,
  t: Messages,
  server: Server,
  days: Days,
): Promise<string[]> {
  const place = { guildId: server.guildId, zone: timeZoneOf(server) };
  const ended = [...endedOn(days, 'week'), ...endedOn(days, 'month')];
  const lines: string[] = [];
  for (const period of ended.filter(({ isLatest }) => isLatest)) {
    for (const game of ROUND_GAMES) {
      const podium = await results.tables.podium({ ...place, days: period.days, game });
      if (podium) lines.push(championLine(t, podium, period));
    }
  }
  return lines;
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

/** For the period's most played daily game. Undefined if nobody won it. */
async function panelOf(
  app: App,
  t: Messages,
  server: Server,
  period: EndedPeriod,
): Promise<Panel | undefined> {
  const { guildId } = server;
  const { unit, days } = period;
  const podium = await app.results.tables.podium({ guildId, zone: timeZoneOf(server), days });
  if (!podium) return undefined;
  return podiumPanel(app, t, {
    guildId,
    podium,
    title: t.recap.podiumTitle[unit],
    subtitle: subtitleOf(t, podium, period),
    description: championLine(t, podium, period),
    fileName: `${unit}-${days.last}.png`,
  });
}

function championLine(t: Messages, podium: Podium, period: EndedPeriod): string {
  const { game, ranking, champions } = podium;
  const { unit, isLatest } = period;
  const names = namesOf(t, champions);
  return isLatest
    ? t.recap[unit](titleOf(t, game), names, scoreOf(t, ranking, champions[0]))
    : t.general.labelled(
        `🏆 ${t.recap.podiumTitle[unit]} (${subtitleOf(t, podium, period)})`,
        names.join(', '),
      );
}

function subtitleOf(t: Messages, { game }: Podium, { unit, days }: EndedPeriod): string {
  const parts = unit === 'week' ? ({ day: 'numeric' } as const) : ({ year: 'numeric' } as const);
  return `${titleOf(t, game)} · ${datesText(t, days, { ...parts, month: 'long' })}`;
}
