import { TITLE_PERIODS } from '../../core/seasons.ts';
import { rankedBy } from '../../core/standings.ts';
import { plain } from '../../discord/markdown.ts';
import type { StatsView } from '../../render/stats.ts';
import { seasonsOf } from '../../store/seasons.ts';
import { NO_SERVER } from '../../store/tables.ts';
import { type Title, titlesOf } from '../../store/titles.ts';
import type { Context } from '../kit/context.ts';
import { fitting } from '../views/presentation.ts';
import { titleOf } from '../views/ranked.ts';

const ROOM = 400;

export interface Honours {
  /** How many titles of each kind, in any game. Empty without any. */
  readonly figures: StatsView['titles'];
  /** Names the seasons, and the games of the weeks and months. */
  readonly text: string | undefined;
}

/** In a server, the titles won there. Elsewhere, how many were won in all, without a word of where. */
export async function honoursOf(context: Context, userId: string): Promise<Honours> {
  const { db, server, t } = context;
  const { guildId } = server;
  const titles = await titlesOf(db, guildId === NO_SERVER ? { userId } : { userId, guildId });
  if (titles.length === 0) return { figures: [], text: undefined };
  const figures = TITLE_PERIODS.map((period) => ({
    label: t.season.titles.won[period],
    value: String(countOf(titles, period)),
  }));
  if (guildId === NO_SERVER) return { figures, text: undefined };

  const seasons = (await seasonsOf(db, guildId))
    .filter(({ id }) => titles.some(({ seasonId }) => seasonId === id))
    .map(({ title }) => `**${plain(title)}**`);
  const games = [...new Set(titles.map(({ game }) => game))].flatMap((game) => {
    const ranked = rankedBy(context.catalogues.of(guildId), game);
    const inGame = titles.filter((title) => title.game === game);
    const amounts = (['week', 'month'] as const)
      .filter((period) => countOf(inGame, period) > 0)
      .map((period) => t.season.titles[period](countOf(inGame, period)));
    return ranked && amounts.length > 0
      ? t.general.labelled(titleOf(t, ranked), amounts.join(', '))
      : [];
  });
  const parts = [...fitting(t, seasons, ROOM), ...fitting(t, games, ROOM)];
  return { figures, text: `🏆 ${parts.join(' · ')}` };
}

function countOf(titles: readonly Title[], wanted: Title['period']): number {
  return titles.filter(({ period }) => period === wanted).length;
}
