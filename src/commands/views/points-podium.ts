import type { Person } from '../../core/person.ts';
import type { Upload } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';

/** As many as the picture has room for. */
const PLAYERS_SHOWN = 11;

interface Total {
  readonly player: Person;
  /** Null for someone who has not scored. */
  readonly place: number | null;
  readonly points: number;
}

interface Contest {
  readonly guildId: string;
  readonly title: string;
  readonly subtitle: string;
  readonly totals: readonly Total[];
}

/** The end of a hangman match or a race. `alt` gets the places as text. */
export async function pointsPodium(
  { faces, worker }: App,
  t: Messages,
  { guildId, title, subtitle, totals }: Contest,
  alt: (places: string) => string,
): Promise<Upload> {
  const shown = totals
    .slice(0, PLAYERS_SHOWN)
    .flatMap(({ place, ...total }) => (place === null ? [] : { ...total, place }));
  const players = await Promise.all(
    shown.map(async ({ player, place, points }) => ({
      portrait: await faces.portrait(t, player),
      place,
      score: t.leaderboard.amounts.points(points),
    })),
  );
  return {
    name: 'podium.png',
    alt: alt(describeTotals(t, shown)),
    data: await worker.for({ guildId }).draw('podium', { title, subtitle, players }),
  };
}

export function describeTotals(t: Messages, totals: readonly Total[]): string {
  return totals
    .map(
      ({ place, player, points }) =>
        `${place === null ? '' : `${place}. `}${player.name}, ${t.leaderboard.amounts.points(points)}`,
    )
    .join('; ');
}
