import { type Answer, privately, SILENCE } from '../../discord/answer.ts';
import { isModerator } from '../../discord/permissions.ts';
import { openRound } from '../../services/rounds/lifecycle.ts';
import type { RoundSetup } from '../../services/rounds/mode.ts';
import { findLiveRound, type Round, type RoundKind } from '../../store/rounds.ts';
import type { Context } from './context.ts';

export async function startRound<State>(
  context: Context,
  kind: RoundKind<State>,
  setup: RoundSetup<NoInfer<State>>,
  confirmation = context.t.rounds.started,
): Promise<Answer> {
  const { interaction, channelId, person, publicLanguage, server, t } = context;
  if (!context.channels.mayPost(channelId)) return privately(t.rounds.cannotPost);
  const hasStarted = await openRound(context, {
    boardLanguage: publicLanguage,
    ...setup,
    id: interaction.id,
    kind,
    guildId: server.guildId,
    channelId,
    starter: person,
  });
  if (hasStarted) return interaction.isButton() ? SILENCE : privately(confirmation);
  const running = await findLiveRound(context.db, kind, channelId);
  if (!running) return privately(t.general.trouble.failed);
  await context.boards.bringIntoView(running);
  return privately(t.rounds.alreadyRunning);
}

/** A round is for its starter and for moderators to start or stop. */
export function isInCharge({ interaction, person }: Context, { starter }: Round): boolean {
  return starter?.id === person.id || isModerator(interaction);
}
