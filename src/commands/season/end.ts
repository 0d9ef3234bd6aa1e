import { channelMention } from 'discord.js';
import { inPlace, privately } from '../../discord/answer.ts';
import { button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import { plain } from '../../discord/markdown.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { changeOpenSeason, deleteOpenSeason, type Season } from '../../store/seasons.ts';
import type { Context } from '../kit/context.ts';
import { serverDay } from '../kit/context.ts';
import type { Handler } from '../kit/feature.ts';
import { command, onButton } from '../kit/handlers.ts';
import { byManager } from '../kit/preconditions.ts';
import { closeSeason, currentSeason, isRunning } from './schedule.ts';

const END = customId('season:end', {
  id: part.text,
  way: part.oneOf(['now', 'last', 'discard']),
});

const ask = command({
  name: 'season end',
  description: (t) => t.season.end.command,
  requires: [byManager],
  async run(context) {
    const words = context.t.season.end;
    const season = await runningSeason(context);
    if (!season) return privately(words.none);
    const { id, repeats, title } = season;
    return privately({
      content: words.confirm(plain(title)),
      buttons: [
        button(END.write({ id, way: 'now' }), words.nowButton, 'Primary'),
        ...(repeats ? [button(END.write({ id, way: 'last' }), words.lastButton)] : []),
        button(END.write({ id, way: 'discard' }), words.discardButton, 'Danger'),
      ],
    });
  },
});

const confirm = onButton(END, {
  requires: [byManager],
  async run(context, { id, way }) {
    const season = await runningSeason(context);
    const outcome = season?.id === id && (await WAYS[way](context, season));
    return inPlace({ content: outcome || context.t.season.end.over });
  },
});

export const end: Handler[] = [ask, confirm];

/** Each says what it has done, or gives false if the season has closed meanwhile. */
const WAYS = {
  async now(context: Context, season: Season): Promise<string | false> {
    const { results, server, t } = context;
    const { guildId, game, firstDay, title } = season;
    const last = Math.max(firstDay, serverDay(context, context.server));
    const channelId = await closeSeason(context, season, { lastDay: last, repeats: null });
    if (!channelId) return false;
    const days = { first: firstDay, last };
    return (await results.tables.podium({ guildId, zone: timeZoneOf(server), days, game }))
      ? t.season.end.ended(plain(title), channelMention(channelId))
      : t.season.end.endedEmpty(plain(title));
  },
  last: async ({ db, t }: Context, { id, title }: Season): Promise<string | false> =>
    (await changeOpenSeason(db, id, { repeats: null })) && t.season.end.last(plain(title)),
  discard: async ({ db, t }: Context, season: Season): Promise<string | false> =>
    (await deleteOpenSeason(db, season)) && t.season.end.discarded(plain(season.title)),
};

async function runningSeason(context: Context): Promise<Season | undefined> {
  const today = serverDay(context, context.server);
  const season = await currentSeason(context, context.server.guildId, today);
  return season && isRunning(season, today) ? season : undefined;
}
