import { ChannelType, channelMention } from 'discord.js';
import { privately } from '../../discord/answer.ts';
import { mayRead, missingHere, missingInChannel } from '../../discord/permissions.ts';
import { insertImport, pendingImports } from '../../store/imports.ts';
import type { Feature } from '../kit/feature.ts';
import { command } from '../kit/handlers.ts';
import { option, TEXT_CHANNELS } from '../kit/option-types.ts';
import { byManager, explainMissing, mayPost } from '../kit/preconditions.ts';
import { runImport } from './run.ts';

const importCommand = command({
  name: 'import',
  description: (t) => t.historyImport.command,
  requires: [byManager, mayPost],
  options: {
    channel: option.channel(
      (t) => t.historyImport.channelOption,
      [...TEXT_CHANNELS, ChannelType.GuildForum],
    ),
  },
  async run(context, { channel: channelId = context.channelId }) {
    const { db, client, application, interaction, server } = context;
    const t = context.t.historyImport;
    const missing =
      channelId === context.channelId
        ? missingHere(interaction, 'read')
        : missingInChannel(client, channelId, 'read');
    const refusal = explainMissing(context, channelId, missing);
    if (refusal) return privately(refusal);
    if (!mayRead(interaction, channelId)) return privately(t.notVisible);
    if (!application.readsChat) return privately(t.needsIntent);

    const isNew = await insertImport(db, {
      id: interaction.id,
      guildId: server.guildId,
      channelId,
      language: context.publicLanguage,
      threadId: null,
      beforeId: null,
      scanned: 0,
      found: 0,
      games: '{}',
      skipped: 0,
      state: 'reading',
      progressChannelId: context.channelId,
      progressMessageId: null,
    });
    return privately((isNew ? t.started : t.alreadyRunning)(channelMention(channelId)));
  },
});

export const historyImport: Feature = {
  handlers: [importCommand],
  async tick(app) {
    const { db, runner } = app;
    for (const job of await pendingImports(db)) {
      runner.due({ name: 'import' }, job, () => runImport(app, job.guildId, job.id));
    }
  },
};
