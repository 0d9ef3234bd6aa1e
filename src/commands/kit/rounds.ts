import { type Answer, privately, SILENCE } from '../../discord/answer.ts';
import { isModerator } from '../../discord/permissions.ts';
import { openRound } from '../../services/rounds/lifecycle.ts';
import type { RoundSetup } from '../../services/rounds/mode.ts';
import { play } from '../../services/rounds/play.ts';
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
  if (!hasStarted) {
    return (await pointToRunningRound(context, kind)) ?? privately(t.general.trouble.failed);
  }
  return interaction.isButton() ? SILENCE : privately(confirmation);
}

/** Tells a would-be starter of the round that is running, and brings its board into view. */
async function pointToRunningRound(
  { db, boards, channelId, t }: Context,
  kind: RoundKind,
): Promise<Answer | undefined> {
  const running = await findLiveRound(db, kind, channelId);
  if (!running) return undefined;
  await boards.bringIntoView(running);
  return privately(t.rounds.alreadyRunning);
}

export function mayStop({ interaction, person }: Context, { starter }: Round): boolean {
  return starter?.id === person.id || isModerator(interaction);
}

/** Stops a round if the person may, and gives the sentence to answer them with. */
export async function stop(context: Context, loaded: Round | undefined): Promise<string> {
  const t = context.t.rounds;
  const played = await play<'not-allowed'>(context, loaded, (round) =>
    mayStop(context, round)
      ? { ending: 'stopped', stopper: context.person }
      : { refusal: 'not-allowed' },
  );
  if ('round' in played) return t.stopped;
  return played.refusal === 'over' ? t.over : t.notYoursToStop;
}
