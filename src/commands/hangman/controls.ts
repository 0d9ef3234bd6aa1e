import { type Button, button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Server } from '../../store/servers.ts';
import { NO_SERVER } from '../../store/tables.ts';
import { meaningButton } from '../views/round-status.ts';
import { NEXT_HANGMAN } from './ids.ts';
import { endsMatch, goesOn } from './sequence.ts';
import { type HangmanRound, meaningOf } from './state.ts';

/** Of the button and of its form. */
export const GUESS = customId('hangman:guess', { roundId: part.text });
export const HOST_BUTTON = customId('hangman:host', { roundId: part.text });
export const HOST_FORM = customId('hangman:host', { order: part.oneOf(['open', 'turns']) });

export function guessButtonOf(t: Messages, round: HangmanRound): Button {
  return button(GUESS.write({ roundId: round.id }), t.wordle.guessButton, 'Primary');
}

export function buttonsOf(t: Messages, round: HangmanRound, server: Server): Button[] {
  if (!round.ending) return [guessButtonOf(t, round)];

  const target = { roundId: round.id };
  const next = NEXT_HANGMAN.write(target);
  const host =
    round.guildId === NO_SERVER ? [] : [button(HOST_BUTTON.write(target), t.hangman.hostButton)];
  const meaning = meaningOf(round);
  const link = meaning ? [meaningButton(t, meaning)] : [];
  if (endsMatch(round)) return [button(next, t.race.rematchButton, 'Primary'), ...link];
  if (!goesOn(round, server)) {
    return [button(next, t.rounds.nextButton, 'Primary'), ...host, ...link];
  }
  const coming = { ...button(next, t.hangman.comingButton), disabled: true };
  return [coming, ...(round.state.match ? [] : host), ...link];
}
