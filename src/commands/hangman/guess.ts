import { longestGuess } from '../../core/hangman/guesses.ts';
import { withoutLigatures } from '../../core/hangman/rules.ts';
import { OWN_MISSES, waitsUntil } from '../../core/hangman/turns.ts';
import { alphabetOf } from '../../core/letters.ts';
import { privately } from '../../discord/answer.ts';
import { timestamp } from '../../discord/markdown.ts';
import type { Messages } from '../../i18n/messages.ts';
import { type RoundRefusal, roundHere } from '../../services/rounds/play.ts';
import { knowsWord } from '../../store/round-bars.ts';
import { findLiveRound } from '../../store/rounds.ts';
import type { Context } from '../kit/context.ts';
import { inPlaceIfPrivate } from '../kit/context.ts';
import { type FormAnswer, form } from '../kit/form.ts';
import { command, onButton } from '../kit/handlers.ts';
import { option, required } from '../kit/option-types.ts';
import { withBot } from '../kit/preconditions.ts';
import { blanksBlock } from './blanks.ts';
import { GUESS, guessButtonOf } from './controls.ts';
import { answerLine } from './lines.ts';
import { lastGuessMissed, playGuess, type Refusal } from './moves.ts';
import { HANGMAN, type HangmanRound, secretOf } from './state.ts';

const MAX_GUESS_LENGTH = 100;

export const guessCommand = command({
  name: 'hangman guess',
  description: (t) => t.hangman.guessCommand,
  requires: [withBot],
  ordered: true,
  options: {
    guess: required(option.string((t) => t.hangman.guessOption, { maxLength: MAX_GUESS_LENGTH })),
  },
  async run(context, { guess }) {
    const round = await findLiveRound(context.db, HANGMAN, context.channelId);
    if (!round) return privately(context.t.hangman.noRound);
    // Even a refusal would tell something of a word that has no board yet.
    if (round.pending) return privately(context.t.hangman.betweenWords);
    return guessForm.submit(context, { roundId: round.id }, { guess });
  },
});

export const guessButton = onButton(GUESS, {
  async run(context, target) {
    const { t, person } = context;
    const round = await roundHere(context, target.roundId, HANGMAN);
    if (!round || round.ending) return privately(t.rounds.over);
    if (knowsWord(round, person.id)) return privately(t.hangman.hostCannotGuess);
    return guessForm.open(context, target);
  },
});

export const guessForm = form({
  id: GUESS,
  ordered: true,
  layout: ({ t }) => ({
    title: t.wordle.formTitle,
    fields: { guess: { label: t.hangman.guessLabel, maxLength: MAX_GUESS_LENGTH } },
  }),
  async run(context, { guess }, { roundId }) {
    const round = await roundHere(context, roundId, HANGMAN);
    return round ? tryGuess(context, round, guess) : privately(context.t.rounds.over);
  },
});

/** A reply has the blanks and the Guess button, as it pushes the board up the player's screen. */
async function tryGuess(context: Context, loaded: HangmanRound, text: string): Promise<FormAnswer> {
  const { person, t } = context;
  const played = await playGuess(context, loaded, person, text);
  if ('round' in played) {
    const buttons = played.round.ending ? [] : [guessButtonOf(t, played.round)];
    const reply = { content: verdict(t, played.round), buttons };
    return inPlaceIfPrivate(context, reply);
  }
  if (played.refusal === 'over') return privately(t.rounds.over);
  return { refusal: `${explain(context, loaded, played.refusal)}\n${blanksBlock(loaded)}` };
}

function verdict(t: Messages, round: HangmanRound): string {
  if (round.ending === 'won') return `${t.hangman.solved} ${answerLine(t, round)}`;
  const guess = withoutLigatures(round.moves.at(-1)?.guess ?? '');
  const outcome = lastGuessMissed(round) ? t.hangman.miss(guess) : t.hangman.hit(guess);
  const rest = round.ending ? `${t.hangman.lost} ${answerLine(t, round)}` : blanksBlock(round);
  return `${outcome}\n${rest}`;
}

function explain(
  { t, person }: Context,
  round: HangmanRound,
  refusal: Refusal | RoundRefusal,
): string {
  const texts: Record<typeof refusal, string> = {
    over: t.rounds.over,
    offensive: t.general.offensive,
    'not-a-guess': t.hangman.notAGuess(longestGuess(secretOf(round))),
    'other-alphabet': t.hangman.otherAlphabet[alphabetOf(round.word) ?? 'other'],
    'already-tried': t.hangman.alreadyTried,
    host: t.hangman.hostCannotGuess,
    'out-of-turn': t.hangman.notYourTurn(timestamp(waitsUntil(round, person.id))),
    'sitting-out': t.hangman.sittingOut(OWN_MISSES),
  };
  return texts[refusal];
}
