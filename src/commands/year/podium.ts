import type { Panel } from '../../discord/view.ts';
import type { YearHeading } from '../../render/year/heading.ts';
import type { App } from '../../services/app.ts';
import type { Podium } from '../../services/results/podium.ts';
import { scoreOf } from '../views/ranked.ts';
import { isOver, type Subject } from './subject.ts';

const PLAYERS_SHOWN = 7;

export async function podiumPanel(
  { faces, worker }: { faces: Pick<App['faces'], 'portrait'>; worker: App['worker'] },
  subject: Subject,
  heading: YearHeading,
  { scorers, ranking }: Podium,
): Promise<Panel> {
  const { t, game, year } = subject;
  const players = await Promise.all(
    scorers.slice(0, PLAYERS_SHOWN).map(async (standing) => ({
      portrait: await faces.portrait(t, standing.player),
      place: standing.place ?? 1,
      score: scoreOf(t, ranking, standing),
      isChanged: standing.changed,
    })),
  );
  const title = (isOver(subject) ? t.year.champions : t.year.leaders)(year);
  const subtitle = `${game.name} · ${heading.title}`;
  const places = players.map(
    ({ place, portrait, score, isChanged }) =>
      `${place}. ${portrait.name}: ${score}${isChanged ? `, ${t.leaderboard.changed}` : ''}.`,
  );
  const hasPencil = players.some(({ isChanged }) => isChanged);
  return {
    embed: hasPencil ? { footer: { text: `✏️ ${t.leaderboard.notes.changed}` } } : undefined,
    file: {
      name: `year-${year}-podium.png`,
      alt: [`${title}, ${subtitle}.`, ...places].join(' '),
      data: await worker.draw('podium', { title, subtitle, players }),
    },
  };
}
