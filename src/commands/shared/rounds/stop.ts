import { type Button, button } from '../../../discord/controls.ts';
import { customId, part } from '../../../discord/custom-id.ts';
import { isModerator } from '../../../discord/permissions.ts';
import type { Round } from '../../../store/rounds.ts';
import type { Context } from '../../kit/context.ts';
import { play } from './play.ts';

export const STOP = customId('round:stop', { id: part.text });

/** Asks for a confirmation, and then stops the round. */
export function stopButton({ id }: Round, label: string): Button {
  return button(STOP.write({ id }), label);
}

export function mayStop({ interaction, person }: Context, { starter }: Round): boolean {
  return starter?.id === person.id || isModerator(interaction);
}

/** Stops a round if the person may, and gives the sentence to answer them with. */
export async function stop(context: Context, loaded: Round | undefined): Promise<string> {
  const t = context.t.rounds;
  const played = await play<'not-allowed'>(context, loaded, (round) =>
    mayStop(context, round) ? { ending: 'stopped' } : { refusal: 'not-allowed' },
  );
  if ('round' in played) return t.stopped;
  return played.refusal === 'over' ? t.over : t.notYoursToStop;
}
