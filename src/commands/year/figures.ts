import { averageOf, type Sums } from '../../core/year/facts.ts';
import { averageText } from '../../i18n/scores.ts';
import type { YearCalendarView } from '../../render/year/calendar.ts';
import type { Subject } from './subject.ts';

export type Figure = YearCalendarView['figures'][number];

export function countFigure({ t }: Subject, label: string, amount: number): Figure {
  return { label, value: amount.toLocaleString(t.general.locale) };
}

export function averageFigure({ t, game }: Subject, sums: Sums): Figure {
  return { label: t.stats.average, value: averageText(t, game, averageOf(sums)) };
}
