import { channelMention } from 'discord.js';
import { button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { View } from '../../discord/view.ts';
import { findRecapSchedule } from '../../store/recaps.ts';
import { importButton } from '../history-import/ids.ts';
import type { Context } from '../kit/context.ts';
import { channelWarnings } from './channel-warnings.ts';
import { unlessDeleted } from './deleted-channels.ts';
import { setupButton } from './ids.ts';
import { overviewOf } from './views.ts';

export const CLEAR_CHANNEL = customId('setup:clear', { use: part.oneOf(['today', 'hangman']) });

export async function serverOverview(context: Context, notes: readonly string[]): Promise<View> {
  const { application, db, server } = context;
  const t = context.t.settings;
  const recap = await findRecapSchedule(db, server.guildId);

  async function channel(id: string | null, word: (mention: string) => string): Promise<string> {
    if (id === null) return t.off;
    return (await unlessDeleted(context, id)) ? word(channelMention(id)) : t.channelDeleted;
  }

  const [tracking, recapAt, today, hangman] = await Promise.all([
    server.trackingChannelId ? channel(server.trackingChannelId, t.onlyIn) : t.everywhere,
    recap?.dueAt ? channel(recap.channelId, (mention) => t.recapAt(mention, recap.hour)) : t.off,
    channel(server.todayChannelId, t.inChannel),
    channel(server.hangmanChannelId, t.inChannel),
  ]);
  const warnings = await channelWarnings(context, recap?.dueAt ? recap.channelId : null);
  const clearable = (['today', 'hangman'] as const).filter((use) => server[`${use}ChannelId`]);
  return overviewOf(context, {
    title: t.serverTitle,
    command: '/setup',
    preferences: server,
    others: [
      [t.tracking, server.tracking ? tracking : t.off],
      [t.cards, server.cards],
      [t.recap, recapAt],
      [t.today, today],
      [t.hangmanChannel, hangman],
      [t.scene, t.sceneNames[server.scene]],
      [t.offensive, server.allowOffensive],
    ],
    notes: [...notes, ...warnings, ...(application.readsChat ? [] : [t.withoutChat])],
    buttons: [
      setupButton(context.t),
      ...(application.readsChat && server.tracking ? [importButton(context.t)] : []),
      ...clearable.map((use) => button(CLEAR_CHANNEL.write({ use }), t[`${use}OffButton`])),
    ],
  });
}
