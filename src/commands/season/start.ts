import { roleMention } from 'discord.js';
import { isoDate } from '../../core/calendar.ts';
import { LONGEST_SEASON_DAYS, lastDayOf, REPEATS, readIsoDate } from '../../core/seasons.ts';
import { idOf } from '../../core/standings.ts';
import { privately, publicly } from '../../discord/answer.ts';
import type { Choice } from '../../discord/controls.ts';
import { plain } from '../../discord/markdown.ts';
import { lacksTwoFactor, obstacleToGiving, type RoleObstacle } from '../../discord/roles.ts';
import { datesText } from '../../i18n/formats.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import { addSeason } from '../../store/seasons.ts';
import { mostPlayedGames } from '../../store/standings.ts';
import type { Context } from '../kit/context.ts';
import { serverDay } from '../kit/context.ts';
import { anyTable } from '../kit/game-option.ts';
import { command } from '../kit/handlers.ts';
import { option, required } from '../kit/option-types.ts';
import { byManager, mayPost } from '../kit/preconditions.ts';
import { currentSeason, isRunning } from './schedule.ts';
import { seasonView } from './view.ts';

const MAX_LENGTH = { name: 40, date: 100 };
/** How far back to look for the game that a group plays. */
const RECENT_DAYS = 30;

export const start = command({
  name: 'season start',
  description: (t) => t.season.start.command,
  requires: [byManager, mayPost],
  public: true,
  weight: 2,
  options: {
    name: required(
      option.string((t) => t.season.start.nameOption, {
        maxLength: MAX_LENGTH.name,
        suggest: suggestNames,
      }),
    ),
    ends: required(
      option.string((t) => t.season.start.endsOption, {
        maxLength: MAX_LENGTH.date,
        suggest: suggestEnds,
      }),
    ),
    game: anyTable((t) => t.season.start.gameOption),
    role: option.role((t) => t.season.start.roleOption),
    repeat: option.choice(
      (t) => t.season.start.repeatOption,
      REPEATS,
      (t, repeat) => t.season.start.repeats[repeat],
    ),
  },
  async run(context, { name: typedName, ends, game, role: roleId, repeat }) {
    const { db, channelId, publicLanguage, requestId, server, t } = context;
    const { guildId } = server;
    const words = t.season.start;
    const today = serverDay(context, server);
    const name = typedName.replace(/\s+/g, ' ').trim();
    const lastDay = readIsoDate(ends);

    const latest = await currentSeason(context, guildId, today);
    if (latest && isRunning(latest, today)) {
      return privately(words.running(plain(latest.title)));
    }
    if (!/[\p{L}\p{N}]/u.test(name)) return privately(words.noName);
    if (lastDay === undefined) {
      return privately(words.noDate(plain(ends), isoDate(lastDayOf('month', today))));
    }
    if (lastDay < today) return privately(words.past(isoDate(lastDay)));
    if (lastDay - today >= LONGEST_SEASON_DAYS)
      return privately(words.tooLong(LONGEST_SEASON_DAYS));
    const obstacle = roleId && (await obstacleTo(context, roleId));
    if (roleId && obstacle) {
      return privately(t.season.role.refused(roleMention(roleId), t.season.role.causes[obstacle]));
    }

    const isAdded = await addSeason(db, {
      id: requestId,
      guildId,
      number: (latest?.number ?? 0) + 1,
      name,
      game: game ? idOf(game) : await usualGame(context, today),
      firstDay: today,
      lastDay,
      repeats: repeat,
      edition: 1,
      anchorDay: lastDay,
      roleId,
      channelId,
    });
    const season = await currentSeason(context, guildId, today);
    if (!season) return privately(t.season.end.over);
    if (!isAdded) return privately(words.running(plain(season.title)));

    const inPublic = MESSAGES[publicLanguage];
    const view = await seasonView(context, inPublic, season);
    const lines = [inPublic.season.start.started(plain(name)), view.content];
    return publicly({ ...view, content: lines.filter(Boolean).join('\n') });
  },
});

async function obstacleTo(context: Context, roleId: string): Promise<RoleObstacle | undefined> {
  const { client, interaction, rest } = context;
  const bot = interaction.guild?.members.me;
  if (!bot || !interaction.inCachedGuild()) return 'botLacks';
  const role = { guildId: interaction.guildId, roleId };
  const obstacle = obstacleToGiving(client, role, interaction.member);
  return obstacle ?? ((await lacksTwoFactor(rest, bot, roleId)) ? 'twoFactor' : undefined);
}

/** In a server that has played nothing lately, whichever daily games it takes up. */
async function usualGame({ longReads, server }: Context, today: number): Promise<string> {
  const { guildId } = server;
  const days = { first: today - RECENT_DAYS, last: today };
  return (await mostPlayedGames(await longReads.for({ guildId }), guildId, days))[0] ?? 'all';
}

function suggestNames(context: Context, typed: string): Choice[] {
  const { publicLanguage, server } = context;
  const t = MESSAGES[publicLanguage];
  const today = serverDay(context, server);
  const days = { first: today, last: today };
  const names = typed.trim()
    ? [typed.trim()]
    : [
        t.season.button,
        datesText(t, days, { month: 'long', year: 'numeric' }),
        datesText(t, days, { year: 'numeric' }),
      ];
  return names.map((name) => ({ value: name, label: name }));
}

/** Each label starts with its date, as Discord's app sends the label of a choice that is edited. */
function suggestEnds(context: Context, typed: string): Choice[] {
  const { server, t } = context;
  const today = serverDay(context, server);
  const choice = (day: number, words: string): Choice => ({
    value: isoDate(day),
    label: `${isoDate(day)} · ${words}`,
  });
  const day = readIsoDate(typed);
  if (day !== undefined) {
    const isPossible = day >= today && day - today < LONGEST_SEASON_DAYS;
    return isPossible ? [choice(day, datesText(t, { first: today, last: day }))] : [];
  }
  const { ends } = t.season.start;
  const choices = [
    choice(lastDayOf('week', today), ends.week),
    choice(lastDayOf('month', today), ends.month),
    choice(lastDayOf('month', lastDayOf('month', today) + 1), ends.nextMonth),
    choice(lastDayOf('quarter', today), ends.quarter),
    choice(lastDayOf('year', today), ends.year),
  ];
  return choices.filter(({ label }) => label.toLowerCase().includes(typed.trim().toLowerCase()));
}
