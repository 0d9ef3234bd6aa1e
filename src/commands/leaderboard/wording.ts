import { MAX_POINTS } from '../../core/dailies/index.ts';
import { POINTS } from '../../core/hangman/points.ts';
import type { Ranked, Sort } from '../../core/standings.ts';
import { decimalText, numberText } from '../../i18n/formats.ts';
import type { Messages } from '../../i18n/messages.ts';
import { averageText, unitName } from '../../i18n/scores.ts';
import type { TableColumn } from '../../render/leaderboard.ts';
import type { Standing, Standings } from '../../services/results/standings.ts';
import { ratingText } from '../views/ranked.ts';

/** Short enough for a full page to fit in the 1,024 characters of an alt text. */
const NAME_IN_ALT = 20;

/** One figure of every row: how the picture shows it, and how the alt text says it. */
export interface Column extends TableColumn {
  figure(standing: Standing): string;
  words(standing: Standing): string | undefined;
}

/** From left to right. A fourth column takes room from the names, so only the streak adds one. */
export function columnsOf(t: Messages, game: Ranked, sort: Sort): Column[] {
  const { headings, amounts } = t.leaderboard;
  const mean = (average: number): string =>
    typeof game === 'object' ? averageText(t, game, average) : decimalText(t, average, 2);
  const columns: Record<Sort, Omit<Column, 'isSorted'>> = {
    streak: {
      heading: { icon: 'flame' },
      figure: ({ streak }) => numberText(t, streak),
      words: ({ streak }) => amounts.streak(streak),
    },
    crowns: {
      heading: { icon: 'crown' },
      figure: ({ crowns }) => numberText(t, crowns),
      words: ({ crowns }) => amounts.crowns(crowns),
    },
    average: {
      heading: headings.average,
      figure: ({ average }) => (average === null ? '–' : mean(average)),
      words: ({ average }) => (average === null ? undefined : amounts.average(mean(average))),
    },
    points: {
      heading: headings.points,
      figure: ({ points }) => numberText(t, points),
      words: ({ points }) => amounts.points(points),
    },
    fair: {
      heading: headings.rating,
      figure: ({ fair }) => ratingText(t, fair),
      words: ({ fair }) => (fair === null ? undefined : amounts.rating(ratingText(t, fair))),
    },
  };
  const shown: Sort[] = ['crowns', 'average', sort === 'fair' ? 'fair' : 'points'];
  if (sort === 'streak') shown.unshift(sort);
  return shown.map((name) => ({ ...columns[name], isSorted: name === sort }));
}

/** How the last two columns are worked out. */
export function notesOf(t: Messages, game: Ranked, sort: Sort, table: Standings): string[] {
  const [points, average] = scoringNotes(t, game, table.minimumGames);
  return [sort === 'fair' ? t.leaderboard.notes.fair(table.contestsNeeded) : points, average];
}

function scoringNotes(t: Messages, game: Ranked, minimumGames: number): [string, string] {
  const { notes } = t.leaderboard;
  if (game === 'hangman') return [notes.hangman(POINTS), notes.hangmanAverage(minimumGames)];
  if (game === 'all') return [notes.points(MAX_POINTS), notes.pointsAverage(minimumGames)];
  if (typeof game === 'string') return [notes.race(MAX_POINTS), notes.raceAverage(minimumGames)];
  const { loss, byPlacing } = game.scoring;
  const average = notes.average(
    unitName(t, game).toLocaleLowerCase(t.general.locale),
    minimumGames,
  );
  const lost = loss === null ? '' : notes.loss(numberText(t, loss));
  const points = byPlacing ? notes.placing(MAX_POINTS) : notes.points(MAX_POINTS);
  return [points, `${average} ${lost}`.trim()];
}

export function movementOf({ place, previousPlace }: Standing): number | 'new' {
  return place === null || previousPlace === null ? 'new' : previousPlace - place;
}

/** A row for the alt text, as in "2. Ann: 14 points, average 3.50, 1 crown, up 3." */
export function describeRow(t: Messages, standing: Standing, columns: readonly Column[]): string {
  const { player, place, changed } = standing;
  const movement = movementOf(standing);
  const facts = [
    ...columns.toReversed().map(({ words }) => words(standing)),
    movement !== 'new' && movement !== 0 && t.leaderboard.moved(movement),
    changed && t.leaderboard.changed,
  ];
  const name = [...player.name].slice(0, NAME_IN_ALT).join('');
  return `${place === null ? '' : `${place}. `}${name}: ${facts.filter(Boolean).join(', ')}.`;
}
