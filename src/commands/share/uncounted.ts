import { channelMention } from 'discord.js';
import { puzzleTitle } from '../../i18n/scores.ts';
import type { SharedResult, Uncounted } from '../../services/results/shares.ts';
import { NO_SERVER } from '../../store/tables.ts';
import type { Context } from '../kit/context.ts';
import { fitting } from '../views/presentation.ts';

const ROOM_FOR_TITLES = 300;

/** Says which shared results do not count, and why. Empty if they all do. */
export function uncountedNote(context: Context, results: readonly SharedResult[]): string {
  const { interaction, server, t } = context;
  const reasons = new Set(results.flatMap(({ uncounted }) => uncounted ?? []));
  const lines = [...reasons].map((reason) => {
    const titles = results
      .filter(({ uncounted }) => uncounted === reason)
      .map((result) => puzzleTitle(t, result));
    const named = fitting(t, titles, ROOM_FOR_TITLES).join(' · ');
    return t.share.notCounted(named, explain(context, reason));
  });
  const countsAlone = interaction.inGuild() && server.guildId === NO_SERVER;
  if (countsAlone && results.some(({ uncounted }) => !uncounted)) lines.push(t.share.ownOnly);
  return lines.join('\n');
}

function explain(
  { server: { tracking, trackingChannelId }, t }: Context,
  reason: Uncounted,
): string {
  return reason === 'untracked' && tracking && trackingChannelId
    ? t.share.onlyIn(channelMention(trackingChannelId))
    : t.share.uncounted[reason];
}
