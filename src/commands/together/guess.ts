import { privately, SILENCE } from '../../discord/answer.ts';
import { roundHere } from '../../services/rounds/play.ts';
import { notePlaying, playTogether, TOGETHER } from '../../services/rounds/together.ts';
import { form } from '../kit/form.ts';
import { onButton } from '../kit/handlers.ts';
import { explainTogether } from '../views/round-status.ts';
import { guessLayout } from '../views/wordle-parts.ts';
import { GUESS, GUESS_FORM } from './ids.ts';

export const guessForm = form({
  id: GUESS_FORM,
  ordered: true,
  layout: ({ t }, { length }) => guessLayout(t, length),
  async run(context, { guess: typed }, { id, rowsSeen }) {
    const round = await roundHere(context, id, TOGETHER);
    const played = await playTogether(context, round, { player: context.person, typed, rowsSeen });
    if ('round' in played) return SILENCE;
    const reason = explainTogether(context.t, played.refusal);
    if (played.refusal === 'over') return privately(reason);
    if (played.refusal !== 'board-changed' || !round) return { refusal: reason };
    // The same form would be refused again, so the one that reopens is for the board as it is now.
    return {
      refusal: reason,
      target: { id, rowsSeen: round.moves.length, length: round.word.length },
    };
  },
});

export const guessButton = onButton(GUESS, {
  async run(context, target) {
    const round = await roundHere(context, target.id, TOGETHER);
    if (!round || round.ending) return privately(context.t.rounds.over);
    notePlaying(context, round, context.person);
    return guessForm.open(context, { ...target, length: round.word.length });
  },
});
