import { WORD_LANGUAGE } from '../../core/languages/index.ts';
import { button } from '../../discord/controls.ts';
import { timestamp } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import { challengePlacings } from '../../services/rounds/placings.ts';
import type { Round } from '../../store/rounds.ts';
import { attemptText, fieldPicture } from '../views/field-picture.ts';
import { nameInText } from '../views/presentation.ts';
import {
  accentOf,
  hintLine,
  meaningButton,
  revealed,
  stopButton,
  stoppedLine,
} from '../views/round-status.ts';
import { ANOTHER, PLAY } from './ids.ts';
import type { ChallengeState } from './state.ts';

export async function challengeBoard(app: App, round: Round<ChallengeState>): Promise<View> {
  const t = MESSAGES[round.boardLanguage];
  const { id, word, language, deadline, state } = round;
  const setter = nameInText(t, round.starter);
  const isListed = (await app.lexicon.dictionary(language, word.length)).has(word);
  const placings = await challengePlacings(app.db, round);
  const file = await fieldPicture(app, round, { title: t.challenge.pictureTitle, placings });
  const best = placings
    .filter(({ place }) => place === 1)
    .slice(0, 1)
    .map((placing) => t.race.best(nameInText(t, placing.player), attemptText(placing)));
  const color = accentOf(round);

  if (deadline !== null) {
    const description = [
      t.challenge.invitation(word.length, WORD_LANGUAGE[language].name),
      ...(isListed ? [] : [t.challenge.unlisted]),
      ...hintLine(t, state.hint),
      t.challenge.closes(timestamp(deadline)),
    ].join('\n');
    return {
      embed: { color, title: t.challenge.title(setter), description },
      file,
      buttons: [
        button(PLAY.write({ id }), t.wordle.playButton, 'Primary'),
        stopButton(round, t.challenge.closeButton),
      ],
    };
  }

  const meaning = isListed ? await app.lexicon.meaning(language, word) : undefined;
  const answer = t.wordle.answer(revealed(word, meaning?.written ?? state.written ?? word));
  const stopped = round.ending === 'stopped' ? [stoppedLine(t, round)] : [];
  const description = [...stopped, answer, ...hintLine(t, state.hint), ...best].join('\n');
  return {
    embed: { color, title: t.challenge.closedTitle(setter), description },
    file,
    buttons: [
      button(ANOTHER.write({ id }), t.challenge.anotherButton),
      ...(meaning ? [meaningButton(t, meaning)] : []),
    ],
  };
}
