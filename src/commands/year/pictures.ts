import { inBatches } from '../../core/batches.ts';
import { periodAround } from '../../core/calendar.ts';
import { eachDay, monthsOfYear } from '../../core/year/days.ts';
import { averageOf, type Sums } from '../../core/year/facts.ts';
import type { Panel, Upload, View } from '../../discord/view.ts';
import { dateText, numberText } from '../../i18n/formats.ts';
import { averageText } from '../../i18n/scores.ts';
import type { DayLook, YearCalendarView } from '../../render/year/calendar.ts';
import type { YearHeading } from '../../render/year/heading.ts';
import type { Highlight } from '../../render/year/highlights.ts';
import type { BackgroundWorker } from '../../services/worker/index.ts';
import { ACCENT } from '../views/presentation.ts';
import type { Subject } from './subject.ts';

/** A picture with more would be so tall that Discord shrinks it. */
const MOST_HIGHLIGHTS = 3;

interface Calendar extends Omit<YearCalendarView, 'months'> {
  readonly played: ReadonlyMap<number, DayLook>;
}

export async function calendarPicture(
  worker: BackgroundWorker,
  subject: Subject,
  { played, ...view }: Calendar,
): Promise<Upload> {
  const { t, year, today } = subject;
  const months = monthsOfYear(year).map((days) => ({
    name: dateText(t, days.first, { month: 'short' }),
    weekday: days.first - periodAround(days.first, 'week').first,
    days: eachDay(days).map((day) => played.get(day) ?? (day < today ? 'missed' : 'future')),
  }));
  const figures = view.figures.map(({ label, value }) => `${value} ${label}`);
  return {
    name: `year-${year}.png`,
    alt: altOf(view.heading, [...figures, view.note ?? t.year.daysPlayed(played.size)]),
    data: await worker.draw('yearCalendar', { ...view, months }),
  };
}

export function highlightPictures(
  worker: BackgroundWorker,
  subject: Subject,
  heading: YearHeading,
  candidates: readonly (Highlight | undefined)[],
): Promise<Upload[]> {
  const all = candidates.filter((highlight) => highlight !== undefined);
  const monthInitials = monthsOfYear(subject.year).map(({ first }) =>
    dateText(subject.t, first, { month: 'narrow' }),
  );
  const batches = inBatches(all, all.length > MOST_HIGHLIGHTS ? 2 : MOST_HIGHLIGHTS);
  return Promise.all(
    batches.map(async (highlights, index) => ({
      name: `year-${subject.year}-highlights-${index + 1}.png`,
      alt: altOf(heading, highlights.map(describe)),
      data: await worker.draw('yearHighlights', { heading, highlights, monthInitials }),
    })),
  );
}

/** Each picture gets an embed, as Discord crops several bare files into one mosaic. */
export function oneUnderAnother(pictures: readonly Panel[]): View {
  return {
    panels: pictures.map(({ file, embed }) => ({ file, embed: { color: ACCENT.won, ...embed } })),
  };
}

function altOf({ title, subtitle, year }: YearHeading, sentences: readonly string[]): string {
  return `${[`${title} ${year}, ${subtitle}`, ...sentences].join('. ')}.`;
}

function describe(highlight: Highlight): string {
  if ('rivals' in highlight) {
    const scores = highlight.rivals.map(({ portrait, wins }) => `${portrait.name} ${wins}`);
    return `${highlight.label}: ${[...scores, highlight.draws.label].join(', ')}`;
  }
  const { label, title, lead, detail, measure, value, unit } = highlight;
  const date = 'top' in lead ? ` (${lead.main} ${lead.top})` : '';
  const amount = measure ? `${measure} ${value}, ${unit}` : `${value} ${unit}`;
  return `${label}: ${title}${date}, ${detail}, ${amount}`;
}

export type Figure = YearCalendarView['figures'][number];

export function countFigure({ t }: Subject, label: string, amount: number): Figure {
  return { label, value: numberText(t, amount) };
}

export function averageFigure({ t, game }: Subject, sums: Sums): Figure {
  return { label: t.stats.average, value: averageText(t, game, averageOf(sums)) };
}
