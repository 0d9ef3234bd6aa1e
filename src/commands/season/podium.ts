import { plain } from '../../discord/markdown.ts';
import { datesText } from '../../i18n/formats.ts';
import type { App } from '../../services/app.ts';
import type { Drawing } from '../../services/live/standing.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { seasonsOf } from '../../store/seasons.ts';
import { loadServer } from '../../store/servers.ts';
import type { StandingMessage } from '../../store/standing-messages.ts';
import { serverMessages } from '../kit/context.ts';
import { namesOf, podiumPanel } from '../views/champions.ts';
import { scoreOf, titleOf } from '../views/ranked.ts';
import { seasonButton } from './ids.ts';
import { podiumId } from './schedule.ts';

/** A season in which nobody has scored shows nothing. */
export async function drawPodium(app: App, { id, guildId }: StandingMessage): Promise<Drawing> {
  const { db, results } = app;
  const season = (await seasonsOf(db, guildId)).find((each) => podiumId(each) === id);
  if (!season) return {};
  const { days, game, title } = season;
  const server = await loadServer(db, guildId);
  const podium = await results.tables.podium({ guildId, zone: timeZoneOf(server), days, game });
  if (!podium) return {};

  const t = serverMessages(app, server);
  const score = scoreOf(t, podium.ranking, podium.champions[0]);
  const panel = await podiumPanel(app, t, {
    guildId,
    podium,
    title,
    subtitle: `${titleOf(t, podium.game)} · ${datesText(t, days)}`,
    description: t.season.won(plain(title), namesOf(t, podium.champions), score),
    fileName: 'season-podium.png',
  });
  return { view: { ...panel, buttons: [seasonButton(t)] } };
}
