import type { Days } from '../../core/calendar.ts';
import { canBeLost } from '../../core/dailies/index.ts';
import { daysOfYear, eachDay, lengthOf, monthsOfYear } from '../../core/year/days.ts';
import {
  AT_LEAST,
  averageOf,
  bestMonth,
  type Comeback,
  type DaySums,
  meritOf,
  type Rivalry,
  total,
} from '../../core/year/facts.ts';
import { datesText, dateText } from '../../i18n/formats.ts';
import { averageText, puzzleTitle } from '../../i18n/scores.ts';
import type { Portrait } from '../../render/toolkit/index.ts';
import type { Feat, Highlight } from '../../render/year/highlights.ts';
import type { Subject } from './subject.ts';

const MOST_FACES = 3;
const DAY_AND_MONTH = { day: 'numeric', month: 'short' } as const;

export type PortraitOf = (userId: string) => Portrait;

/** The runs are equally long. */
export function streakHighlight(
  subject: Subject,
  runs: readonly (Days & { readonly userId: string })[],
  portraitOf: PortraitOf,
): Highlight | undefined {
  const [run] = runs;
  if (!run) return undefined;
  const holders = runs.slice(0, MOST_FACES).map(({ userId }) => portraitOf(userId));
  const names = holders.map(({ name }) => name).join(', ');
  const isOneSpan = runs.every(({ first }) => first === run.first);
  return {
    ...ownStreakHighlight(subject, run),
    lead: holders,
    title: runs.length > MOST_FACES ? `${names}, …` : names,
    detail: isOneSpan ? datesText(subject.t, run, DAY_AND_MONTH) : subject.t.year.sharedRecord,
  };
}

export function ownStreakHighlight(subject: Subject, run: Days): Feat {
  const { t, year } = subject;
  const days = daysOfYear(year);
  const fractionAt = (day: number): number => (day - days.first) / lengthOf(days);
  return {
    label: t.year.longestStreak,
    tone: 'gold',
    lead: { icon: 'flame' },
    title: datesText(subject.t, run, DAY_AND_MONTH),
    detail: t.year.solvedDaily,
    value: String(lengthOf(run)),
    unit: t.year.days,
    chart: { kind: 'span', from: fractionAt(run.first), to: fractionAt(run.last + 1) },
  };
}

export function hardestHighlight(
  subject: Subject,
  hardest: DaySums,
  days: readonly DaySums[],
): Highlight {
  const { t, game, year } = subject;
  const { day, wins, played } = hardest;
  const peak = -meritOf(game.scoring, hardest);
  // A day with too few players to count can be worse still, and must not tower over this one.
  const heights = new Map(
    days.map((sums) => [sums.day, Math.min(peak, -meritOf(game.scoring, sums))]),
  );
  const wholeYear = eachDay(daysOfYear(year));
  return {
    label: t.year.hardestDay,
    tone: 'bad',
    lead: {
      top: dateText(t, day, { month: 'short' }),
      main: dateText(t, day, { day: 'numeric' }),
    },
    title: game.dayZero ? puzzleTitle(t, { game, day }) : game.name,
    detail: canBeLost(game) ? t.year.solvedBy(wins, played) : t.leaderboard.players(played),
    ...againstUsual(subject, averageOf(hardest), days),
    chart: {
      kind: 'bars',
      values: wholeYear.map((each) => heights.get(each) ?? null),
      marked: wholeYear.indexOf(day),
    },
  };
}

export function bestMonthHighlight(
  subject: Subject,
  days: readonly DaySums[],
): Highlight | undefined {
  const { t, game, year } = subject;
  const months = monthsOfYear(year).map(({ first, last }) => ({
    first,
    ...total(days.filter(({ day }) => day >= first && day <= last)),
  }));
  const marked = bestMonth(game.scoring, months) ?? -1;
  const best = months[marked];
  if (!best) return undefined;
  const values = months.map((sums) =>
    sums.played >= AT_LEAST.games ? meritOf(game.scoring, sums) : null,
  );
  return {
    label: t.year.bestMonth,
    tone: 'good',
    lead: { icon: 'crown' },
    title: dateText(t, best.first, { month: 'long', year: 'numeric' }),
    detail: t.year.games(best.played),
    ...againstUsual(subject, averageOf(best), days),
    chart: { kind: 'bars', values, marked },
  };
}

export function rivalryHighlight(
  { t }: Subject,
  { userIds, wins, draws }: Rivalry,
  portraitOf: PortraitOf,
): Highlight {
  return {
    label: t.year.closestRivalry,
    rivals: [
      { portrait: portraitOf(userIds[0]), wins: wins[0] },
      { portrait: portraitOf(userIds[1]), wins: wins[1] },
    ],
    draws: { count: draws, label: t.versus.draws(draws) },
  };
}

export function comebackHighlight(
  subject: Subject,
  { userId, places, month, from, to }: Comeback,
  portraitOf: PortraitOf,
): Highlight {
  const { t, year } = subject;
  const portrait = portraitOf(userId);
  const months = monthsOfYear(year);
  const monthName = dateText(t, months[month]?.first ?? 0, { month: 'short' });
  const values = months.map((_, index) => (places[index] ? -places[index] : null));
  return {
    label: t.year.bestComeback,
    tone: 'good',
    lead: [portrait],
    title: portrait.name,
    detail: t.year.climbedFrom(from, monthName),
    value: `#${to}`,
    unit: t.year.onPoints,
    chart: { kind: 'line', values, marked: month },
  };
}

function againstUsual(
  { t, game }: Subject,
  average: number,
  days: readonly DaySums[],
): Pick<Feat, 'measure' | 'value' | 'unit'> {
  return {
    measure: t.stats.average,
    value: averageText(t, game, average),
    unit: t.year.usually(averageText(t, game, averageOf(total(days)))),
  };
}
