import { type Answer, privately, SILENCE } from '../../../discord/answer.ts';
import { openRound } from '../../../services/rounds/lifecycle.ts';
import type { RoundSetup } from '../../../services/rounds/mode.ts';
import { findLiveRound, type RoundKind } from '../../../store/rounds.ts';
import type { Context } from '../../kit/context.ts';

export async function startRound(
  context: Context,
  kind: RoundKind,
  setup: RoundSetup,
  confirmation = context.t.rounds.started,
): Promise<Answer> {
  const { interaction, channelId, person, publicLanguage, server, t } = context;
  const hasStarted = await openRound(context, {
    boardLanguage: publicLanguage,
    ...setup,
    id: interaction.id,
    kind,
    guildId: server.guildId,
    channelId,
    starter: person,
  });
  if (!hasStarted) {
    return (await pointToRunningRound(context, kind)) ?? privately(t.general.trouble.failed);
  }
  return interaction.isButton() ? SILENCE : privately(confirmation);
}

/** Tells a would-be starter of the round that is running, and brings its board into view. */
export async function pointToRunningRound(
  { db, boards, channelId, t }: Context,
  kind: RoundKind,
): Promise<Answer | undefined> {
  const running = await findLiveRound(db, kind, channelId);
  if (!running) return undefined;
  await boards.bringIntoView(running);
  return privately(t.rounds.alreadyRunning);
}
