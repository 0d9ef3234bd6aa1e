import { ChannelType, channelMention } from 'discord.js';
import { SCENES } from '../../core/hangman/scenes.ts';
import { RANKINGS } from '../../core/standings.ts';
import { ACTIVITY_AWAITED_UNTIL } from '../../services/results/activity.ts';
import { findRecapSchedule, type RecapSchedule } from '../../store/recaps.ts';
import { importButton } from '../history-import/ids.ts';
import type { Context } from '../kit/context.ts';
import { TEXT_CHANNELS } from '../kit/option-types.ts';
import { unlessDeleted } from './deleted-channels.ts';
import type { Contents } from './panel-view.ts';
import type { SetupRequest } from './server-changes.ts';
import { oneOf, onOrOff, preferenceSettings, type Setting } from './setting.ts';
import { warningsOf } from './warnings.ts';

export const RESULTS_CHANNELS = [...TEXT_CHANNELS, ChannelType.GuildForum] as const;

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

type ServerSetting = Setting<SetupRequest>;

export async function serverContents(context: Context): Promise<Contents<SetupRequest>> {
  const { application, db, server, t: messages } = context;
  const t = messages.settings;
  const recap = await findRecapSchedule(db, server.guildId);
  return {
    title: t.serverTitle,
    settings: [
      ...preferenceSettings(messages, server, {
        language: t.server.languageOption,
        timezone: t.aboutZone,
        colours: t.server.coloursOption,
      }),
      await trackingSetting(context),
      {
        key: 'cards',
        name: t.cards,
        about: t.server.cardsOption,
        ...onOrOff(messages, server.cards, (cards) => ({ cards })),
      },
      {
        key: 'ranking',
        name: t.ranking,
        about: t.aboutRanking,
        ...oneOf(
          RANKINGS,
          server.ranking,
          (ranking) => t.rankingNames[ranking],
          (ranking) => ({ ranking }),
        ),
      },
      await recapSetting(context, recap),
      {
        key: 'today',
        name: t.today,
        about: t.server.todayChannelOption,
        ...(await channelOrOff(context, server.todayChannelId, (id) => ({ todayChannel: id }))),
      },
      {
        key: 'hangman',
        name: t.hangmanChannel,
        about: t.server.hangmanChannelOption,
        ...(await channelOrOff(context, server.hangmanChannelId, (id) => ({ hangmanChannel: id }))),
      },
      {
        key: 'scene',
        name: t.scene,
        about: t.server.sceneOption,
        ...oneOf(
          SCENES,
          server.scene,
          (scene) => t.sceneNames[scene],
          (scene) => ({ scene }),
        ),
      },
      {
        key: 'offensive',
        name: t.offensive,
        about: t.server.offensiveOption,
        ...onOrOff(messages, server.allowOffensive, (allowOffensive) => ({ allowOffensive })),
      },
    ],
    warnings: await warningsOf(context, recap?.dueAt ? recap.channelId : null),
    buttons: application.readsChat && server.tracking ? [importButton(messages)] : [],
  };
}

async function trackingSetting(context: Context): Promise<ServerSetting> {
  const { tracking, trackingChannelId } = context.server;
  const t = context.t.settings;
  const { value, current } = await shownChannel(
    context,
    tracking ? trackingChannelId : null,
    t.onlyIn,
  );
  const isEverywhere = tracking === 1 && trackingChannelId === null;
  return {
    key: 'tracking',
    name: t.tracking,
    about: t.aboutTracking,
    value: isEverywhere ? t.everywhere : value,
    controls: [
      {
        kind: 'channel',
        types: RESULTS_CHANNELS,
        current,
        placeholder: t.onlyOneChannel,
        request: (resultsChannel) => ({ resultsChannel }),
      },
      {
        kind: 'button',
        label: t.everywhereButton,
        request: { resultsChannel: null },
        isHidden: isEverywhere,
      },
      { kind: 'button', label: t.offButton, request: { tracking: false }, isHidden: !tracking },
    ],
  };
}

async function recapSetting(context: Context, recap?: RecapSchedule): Promise<ServerSetting> {
  const { settings: t, reminders } = context.t;
  const hour = recap?.hour ?? 0;
  const { value, controls } = await channelOrOff(
    context,
    recap?.dueAt ? recap.channelId : null,
    (recapChannel) => (recapChannel ? { recapChannel } : { recap: false }),
    (mention) => t.recapAt(mention, hour),
  );
  const hours = oneOf(HOURS, hour, reminders.hour, (recapHour) => ({ recapHour })).controls;
  return {
    key: 'recap',
    name: t.recap,
    about: t.aboutRecap(ACTIVITY_AWAITED_UNTIL),
    value,
    controls: [...controls, ...hours.map((control) => ({ ...control, isHidden: !recap?.dueAt }))],
  };
}

async function channelOrOff(
  context: Context,
  channelId: string | null,
  request: (channelId: string | null) => SetupRequest,
  word = context.t.settings.inChannel,
): Promise<Pick<ServerSetting, 'value' | 'controls'>> {
  const t = context.t.settings;
  const { value, current } = await shownChannel(context, channelId, word);
  return {
    value,
    controls: [
      { kind: 'channel', types: TEXT_CHANNELS, current, placeholder: t.pickChannel, request },
      { kind: 'button', label: t.offButton, request: request(null), isHidden: channelId === null },
    ],
  };
}

async function shownChannel(
  context: Context,
  channelId: string | null,
  word: (mention: string) => string,
): Promise<{ value: string; current?: string }> {
  const t = context.t.settings;
  const current = await unlessDeleted(context, channelId);
  if (current) return { value: word(channelMention(current)), current };
  return { value: channelId === null ? t.off : t.channelDeleted };
}
