import { canBeLost, type DailyGame, type Result, rankOf } from '../../core/dailies/index.ts';
import type { Person } from '../../core/person.ts';
import { type Statistics, statisticsOf } from '../../core/statistics.ts';
import type { Upload } from '../../discord/view.ts';
import { numberText } from '../../i18n/formats.ts';
import type { Messages } from '../../i18n/messages.ts';
import { averageText, scoreFigure, unitName } from '../../i18n/scores.ts';
import type { StatsView } from '../../render/stats.ts';
import type { Context } from '../kit/context.ts';
import { barsOf, LOSS } from '../views/distribution.ts';
import { recentWeeks } from '../views/recent-weeks.ts';

export const WEEKS = 6;

interface Subject {
  readonly person: Person;
  readonly game: DailyGame;
  /** At least one result. */
  readonly history: readonly Result[];
  /** In the player's own time zone. */
  readonly today: number;
  readonly titles: StatsView['titles'];
}

export async function statsPicture(
  { t, faces, colours, worker }: Context,
  { person, game, history, today, titles }: Subject,
): Promise<Upload> {
  const statistics = statisticsOf(history, today);
  const byDay = new Map(history.map((result) => [result.day, result]));
  const view: StatsView = {
    portrait: await faces.portrait(t, person),
    game: game.name,
    figures: figuresOf(t, game, history, statistics),
    streaks: [
      { label: t.stats.currentStreak, value: String(statistics.currentStreak) },
      { label: t.stats.bestStreak, value: String(statistics.bestStreak) },
    ],
    titles,
    distribution: {
      title: game.scoring.byPlacing ? t.games.byPlacing : unitName(t, game),
      bars: barsOf(t, game, history),
    },
    calendar: recentWeeks(t, { today, count: WEEKS }, (day) => {
      const result = byDay.get(day);
      return result ? { points: result.points, label: dayLabel(result) } : null;
    }),
    colours,
  };
  return {
    name: 'stats.png',
    alt: describe(t, person, view),
    data: await worker.draw('stats', view),
  };
}

/** A game that cannot be lost shows the best score in place of the win rate. */
function figuresOf(
  t: Messages,
  game: DailyGame,
  history: readonly Result[],
  { played, wins, average }: Statistics,
): StatsView['figures'] {
  const best = history.reduce((a, b) => (rankOf(b) < rankOf(a) ? b : a));
  return [
    { label: t.stats.played, value: numberText(t, played) },
    canBeLost(game)
      ? {
          label: t.stats.winRate,
          value: numberText(t, winRate(wins, played), { style: 'percent' }),
        }
      : { label: t.stats.best, value: scoreFigure(t, best) },
    { label: t.stats.average, value: averageText(t, game, average ?? 0) },
  ];
}

/** Rounding must not make a record look perfect, or hide its only wins. */
function winRate(wins: number, played: number): number {
  const rate = wins / played;
  return wins === 0 || wins === played ? rate : Math.min(Math.max(rate, 0.01), 0.99);
}

/** Only a single digit fits in a day, so longer scores show by their colour alone. */
function dayLabel({ game, won, score }: Result): string {
  if (!won || score === null) return LOSS;
  return String(score).length === 1 && game.scoring.unit !== 'seconds' ? String(score) : '';
}

function describe(t: Messages, person: Person, view: StatsView): string {
  const { game, figures, streaks, titles = [], distribution, calendar } = view;
  const bars = distribution.bars.map(({ label, count }) => `${label}: ${count}`);
  const played = calendar.days.filter((day) => day !== null);
  const won = played.filter(({ points }) => points > 0);
  return [
    `${person.name}, ${game}`,
    ...[...figures, ...streaks, ...titles].map(({ label, value }) => `${label}: ${value}`),
    `${distribution.title}: ${bars.join(', ')}`,
    `${calendar.title}: ${t.stats.recently(played.length, won.length)}.`,
  ].join('. ');
}
