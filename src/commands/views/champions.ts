import type { Person } from '../../core/person.ts';
import type { Panel } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import type { PlacedPlayer } from '../../services/results/places.ts';
import type { Podium } from '../../services/results/podium.ts';
import { ACCENT, fitting, nameInText } from './presentation.ts';
import { scoreOf } from './ranked.ts';

/** Holds one name of the greatest length, with every character escaped. */
const ROOM_FOR_NAMES = 100;
const PLAYERS_SHOWN = 5;

interface Ceremony {
  readonly guildId: string;
  readonly podium: Podium;
  readonly title: string;
  readonly subtitle: string;
  /** The sentence above the picture. */
  readonly description?: string;
  readonly fileName: string;
}

/** The winners of one puzzle or period, for a sentence. A pencil marks a changed score. */
export function namesOf(
  t: Messages,
  winners: readonly { readonly player: Person; readonly changed: boolean }[],
): string[] {
  const names = winners.map(({ player, changed }) => nameInText(t, player) + (changed ? ' ✏️' : ''));
  return fitting(t, names, ROOM_FOR_NAMES);
}

export async function podiumPanel(
  { faces, worker }: App,
  t: Messages,
  { guildId, podium: { scorers, ranking }, title, subtitle, description, fileName }: Ceremony,
): Promise<Panel> {
  const shown = scorers.slice(0, PLAYERS_SHOWN);
  const players = await Promise.all(
    shown.map(async (standing) => ({
      portrait: await faces.portrait(t, standing.player),
      place: standing.place ?? 1,
      score: scoreOf(t, ranking, standing),
      isChanged: standing.changed,
    })),
  );
  const notes = [
    players[0]?.score === players[1]?.score && t.leaderboard.notes.ties,
    shown.some(({ changed }) => changed) && `✏️ ${t.leaderboard.notes.changed}`,
  ];
  const footer = notes.filter(Boolean).join('\n');
  return {
    embed: { color: ACCENT.won, description, footer: footer ? { text: footer } : undefined },
    file: {
      name: fileName,
      alt: `${title}, ${subtitle}. ${placesText(t, ranking, shown)}`,
      data: await worker.for({ guildId }).draw('podium', { title, subtitle, players }),
    },
  };
}

/** For alt text. */
export function placesText(
  t: Messages,
  ranking: Podium['ranking'],
  standings: readonly PlacedPlayer[],
): string {
  const places = standings.map((standing) => {
    const facts = [scoreOf(t, ranking, standing), standing.changed && t.leaderboard.changed];
    return `${standing.place}. ${standing.player.name}: ${facts.filter(Boolean).join(', ')}.`;
  });
  return places.join(' ');
}
