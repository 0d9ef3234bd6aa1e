import { periodsEndingOn } from '../../core/seasons.ts';
import { idOf } from '../../core/standings.ts';
import { inTurns } from '../../runtime/in-turns.ts';
import type { App } from '../../services/app.ts';
import { loadPlaces } from '../../services/results/places.ts';
import { loadPodium, type Podium } from '../../services/results/podium.ts';
import type { Season } from '../../store/seasons.ts';
import { contestedSince, type Title } from '../../store/titles.ts';

interface Scope {
  readonly guildId: string;
  readonly zone: string;
  readonly fromDay: number;
  readonly today: number;
}

/**
 * The titles of these seasons, and of the weeks and months that have ended since `fromDay`. Each of
 * those has one for its most played daily game, and one for each game that is played in rounds.
 */
export async function titlesFrom(
  { longReads, now, results, tasks }: App,
  { guildId, zone, fromDay, today }: Scope,
  seasons: readonly Season[],
): Promise<Title[]> {
  const titles: Title[] = [];
  const award = (
    podium: Podium | undefined,
    title: Pick<Title, 'period' | 'seasonId' | 'firstDay' | 'lastDay'>,
  ): void => {
    if (!podium) return;
    const game = idOf(podium.game);
    titles.push(
      ...podium.champions.map(({ player }) => ({ ...title, guildId, game, userId: player.id })),
    );
  };

  // These look up whether their winners are still members, as a role may go with them.
  for (const { id, game, days, firstDay, lastDay } of seasons) {
    const podium = await results.tables.podium({ guildId, zone, days, game });
    award(podium, { period: 'season', seasonId: id, firstDay, lastDay });
  }

  if (fromDay >= today) return titles;
  const db = await longReads.for({ guildId });
  for (const { game, day } of await contestedSince(db, guildId, fromDay)) {
    const ended = periodsEndingOn({ first: Math.max(fromDay, day), last: today - 1 });
    for await (const { period, days } of inTurns(ended)) {
      if (tasks.stopping) throw new Error('The bot is stopping, and leaves this to its next start');
      const podium = await loadPodium(db, { guildId, zone, days, game }, (query) =>
        loadPlaces(db, query, now()),
      );
      award(podium, { period, seasonId: '', firstDay: days.first, lastDay: days.last });
    }
  }
  return titles;
}
