import { inPlace, privately } from '../../discord/answer.ts';
import { button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import { roundHere } from '../../services/rounds/play.ts';
import { onButton } from '../kit/handlers.ts';
import { mayStop, stop } from '../kit/rounds.ts';
import { STOP } from './ids.ts';

const CONFIRM = customId('round:end', { id: part.text });

export const requestStop = onButton(STOP, {
  async run(context, { id }) {
    const t = context.t.rounds;
    const round = await roundHere(context, id);
    if (!round || round.ending) return privately(t.over);
    if (!mayStop(context, round)) return privately(t.notYoursToStop);
    return privately({
      content: t.confirmStop,
      buttons: [button(CONFIRM.write({ id }), t.confirmStopButton, 'Danger')],
    });
  },
});

export const confirmStop = onButton(CONFIRM, {
  ordered: true,
  run: async (context, { id }) =>
    inPlace({ content: await stop(context, await roundHere(context, id)) }),
});
