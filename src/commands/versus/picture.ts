import type { DailyGame, Result } from '../../core/dailies/index.ts';
import type { Person } from '../../core/person.ts';
import { headToHead } from '../../core/statistics.ts';
import type { Upload } from '../../discord/view.ts';
import { decimalText } from '../../i18n/formats.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import { averageText, scoreFigure, unitName } from '../../i18n/scores.ts';
import type { SharedDay } from '../../render/versus.ts';
import type { Context } from '../kit/context.ts';
import { serverDay } from '../kit/context.ts';
import { recentWeeks } from '../views/recent-weeks.ts';

type Pair = readonly [Result, Result];

export const WEEKS = 4;
const LONGEST_LABEL = 5;

/** The asker against `rival`, over the puzzles that both have played. */
export async function versusPicture(
  context: Context,
  rival: Person,
  pairs: readonly Pair[],
): Promise<Upload> {
  const { faces, person, publicLanguage, server, worker } = context;
  const t = MESSAGES[publicLanguage];
  const { wins, draws, losses, averages } = headToHead(pairs);
  const games = new Set(pairs.map(([{ game }]) => game));
  const [game] = games.size === 1 ? games : [];
  const [own = '', other = ''] = averages.map((average) =>
    game ? averageText(t, game, average ?? 0) : decimalText(t, average ?? 0, 2),
  );
  const today = serverDay(context, server);
  const calendar = recentWeeks(t, { today, count: WEEKS }, (day) =>
    sharedDay(
      t,
      pairs.filter(([result]) => result.day === day),
      game,
    ),
  );
  const subtitle = `${game ? game.name : t.leaderboard.allGames} · ${t.versus.shared(pairs.length)}`;
  const averageLabel = averageLabelOf(t, game);
  const [first, second] = await Promise.all([faces.portrait(t, person), faces.portrait(t, rival)]);
  const data = await worker.draw('versus', {
    title: t.versus.title,
    subtitle,
    rivals: [
      { portrait: first, wins, average: own },
      { portrait: second, wins: losses, average: other },
    ],
    draws: { count: draws, label: t.versus.draws(draws) },
    averageLabel,
    calendar,
  });
  const daysLedBy = (side: number): number =>
    calendar.days.filter((day) => day && Math.sign(day.lead) === side).length;
  const alt = [
    `${t.versus.title}: ${subtitle}`,
    `${person.name}: ${t.versus.wins(wins)}, ${rival.name}: ${t.versus.wins(losses)}, ${t.versus.draws(draws)}`,
    `${averageLabel}: ${own} – ${other}`,
    `${calendar.title}: ${daysLedBy(1)} – ${daysLedBy(-1)}.`,
  ];
  return { name: 'versus.png', alt: alt.join('. '), data };
}

function averageLabelOf(t: Messages, game: DailyGame | undefined): string {
  return game
    ? t.versus.average(unitName(t, game).toLocaleLowerCase(t.general.locale))
    : t.versus.pointsAverage;
}

/**
 * One game shows both scores, or the better one, or only its colour, as room allows. A day of
 * several games shows who won how many.
 */
function sharedDay(
  t: Messages,
  pairs: readonly Pair[],
  game: DailyGame | undefined,
): SharedDay | null {
  const [pair] = pairs;
  if (!pair) return null;
  const { wins, losses } = headToHead(pairs);
  const lead = wins - losses;
  if (!game) return { lead, label: `${wins}–${losses}` };
  const [own = '', other = ''] = pair.map((result) => scoreFigure(t, result).replace(/\/.*/, ''));
  const both = `${own}–${other}`;
  const label = [both, lead < 0 ? other : own].find(({ length }) => length <= LONGEST_LABEL);
  return { lead, label: label ?? '' };
}
