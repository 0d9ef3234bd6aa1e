import { DAY } from '../../core/calendar.ts';
import { privately } from '../../discord/answer.ts';
import type { App } from '../../services/app.ts';
import { playedMs } from '../../services/rounds/attempts.ts';
import type { RoundMode } from '../../services/rounds/mode.ts';
import { scoreChallenge } from '../../services/rounds/placings.ts';
import { roundHere } from '../../services/rounds/play.ts';
import { rememberMember } from '../../store/members.ts';
import { beginAttempt } from '../../store/round-attempts.ts';
import { knowsWord } from '../../store/round-bars.ts';
import type { Feature } from '../kit/feature.ts';
import { onButton } from '../kit/handlers.ts';
import { privateBoard } from '../views/private-board.ts';
import { challengeBoard } from './board.ts';
import { PLAY } from './ids.ts';
import { anotherButton, setCommand, setForm } from './set.ts';
import { CHALLENGE, type ChallengeState } from './state.ts';

const playButton = onButton(PLAY, {
  async run(context, { id }) {
    const { db, now, person, t } = context;
    const round = await roundHere(context, id, CHALLENGE);
    if (!round || round.ending) return privately(t.challenge.closed);
    if (round.starter?.id === person.id) return privately(t.challenge.ownWord);
    if (knowsWord(round, person.id)) return privately(t.challenge.noSecondAttempt);
    await rememberMember(db, round.guildId, person);
    await beginAttempt(db, { roundId: id, userId: person.id }, playedMs(round, now()));
    const secret = { language: round.language, answer: round.word };
    return privately(privateBoard(context, await context.games.openAttempt(context, id, secret)));
  },
});

const mode: RoundMode<App, ChallengeState> = {
  kind: CHALLENGE,
  exclusive: false,
  deadline: 'fixed',
  waitMs: () => DAY,
  board: challengeBoard,
  onEnd: scoreChallenge,
  attempts: { rules: ({ state }) => ({ hint: state.hint, anyLetters: false }) },
};

export const challenge: Feature = {
  handlers: [setCommand, setForm, anotherButton, playButton],
  mode,
};
