import { inPlace, privately } from '../../discord/answer.ts';
import { button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import { meetDeadline } from '../../services/rounds/lifecycle.ts';
import { play, roundHere } from '../../services/rounds/play.ts';
import { RACE } from '../../services/rounds/race.ts';
import { findLiveRound, type Round } from '../../store/rounds.ts';
import type { Context } from '../kit/context.ts';
import { onButton } from '../kit/handlers.ts';
import { isInCharge } from '../kit/rounds.ts';
import { STOP } from './ids.ts';

const CONFIRM = customId('round:end', { id: part.text });

export const requestStop = onButton(STOP, {
  async run(context, { id }) {
    const t = context.t.rounds;
    const round = await roundToStop(context, id);
    if (!round || round.ending) return privately(t.over);
    if (!isInCharge(context, round)) return privately(t.notYoursToStop);
    return privately({
      content: t.confirmStop,
      buttons: [button(CONFIRM.write({ id }), t.confirmStopButton, 'Danger')],
    });
  },
});

export const confirmStop = onButton(CONFIRM, {
  ordered: true,
  run: async (context, { id }) => inPlace({ content: await stop(context, id) }),
});

/** Gives the sentence to answer with. */
async function stop(context: Context, id: string): Promise<string> {
  const t = context.t.rounds;
  const loaded = await roundToStop(context, id);
  if (!loaded || loaded.ending) return t.over;
  if (!isInCharge(context, loaded)) return t.notYoursToStop;
  // Only a word that opens takes the scores of the word before it out of the channel.
  if (loaded.pending) await meetDeadline(context, loaded.id, loaded.deadline ?? 0);
  const played = await play(context, await roundHere(context, loaded.id), () => ({
    ending: 'stopped',
    stopper: context.person,
  }));
  return 'round' in played ? t.stopped : stop(context, id);
}

/** Each word of a race is a round of its own, and its Stop is for whichever the race is at by now. */
async function roundToStop(context: Context, id: string): Promise<Round | undefined> {
  const race = await roundHere(context, id, RACE);
  if (!race) return roundHere(context, id);
  const live = await findLiveRound(context.db, RACE, context.channelId);
  return live?.state.raceId === race.state.raceId ? live : undefined;
}
