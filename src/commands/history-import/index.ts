import { ChannelType, channelMention } from 'discord.js';
import { type Answer, privately } from '../../discord/answer.ts';
import { mayRead, missingHere, missingInChannel } from '../../discord/permissions.ts';
import { insertImport, pendingImports } from '../../store/imports.ts';
import { channelsWithResults } from '../../store/ledger/messages.ts';
import type { Context } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { command, onButton } from '../kit/handlers.ts';
import { option, TEXT_CHANNELS } from '../kit/option-types.ts';
import { byManager, explainMissing, mayPost } from '../kit/preconditions.ts';
import { IMPORT_HISTORY } from './ids.ts';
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
  run: (context, { channel = context.channelId }) => startImport(context, channel),
});

const importOffered = onButton(IMPORT_HISTORY, {
  requires: [byManager, mayPost],
  run: async (context) => startImport(context, await groupChannel(context)),
});

export const historyImport: Feature = {
  handlers: [importCommand, importOffered],
  async tick(app) {
    const { db, runner } = app;
    for (const job of await pendingImports(db)) {
      runner.due({ name: 'import' }, job, () => runImport(app, job.guildId, job.id));
    }
  },
};

async function startImport(context: Context, channelId: string): Promise<Answer> {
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
    untracked: '[]',
    skipped: 0,
    state: 'reading',
    progressChannelId: context.channelId,
    progressMessageId: null,
  });
  return privately((isNew ? t.started : t.alreadyRunning)(channelMention(channelId)));
}

/** The results channel, or else the one that has held the most results, or else this one. */
async function groupChannel({ channelId, db, server }: Context): Promise<string> {
  const held = await channelsWithResults(db, server.guildId, 0);
  const [busiest] = held.sort((a, b) => b.count - a.count);
  return server.trackingChannelId ?? busiest?.channelId ?? channelId;
}
