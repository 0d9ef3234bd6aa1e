import { WORD_LANGUAGE } from '../../core/languages/index.ts';
import { withPlaces } from '../../core/standings.ts';
import { guessesToWin, isOver, TURNS } from '../../core/wordle/rules.ts';
import { button } from '../../discord/controls.ts';
import { timestamp } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import { challengeTakers } from '../../store/games.ts';
import type { Round } from '../../store/rounds.ts';
import { stopButton } from '../views/round-status.ts';
import { meaningButton } from '../views/meaning.ts';
import { fitting, nameInText } from '../views/presentation.ts';
import { accentOf, revealed } from '../views/round-status.ts';
import { gameScore } from '../views/wordle-parts.ts';
import { ANOTHER, PLAY } from './ids.ts';

export interface ChallengeState {
  /** The word as its setter typed it. Challenges from 1.0.0 lack it. */
  readonly written?: string;
}

export async function challengeBoard(app: App, round: Round): Promise<View> {
  const t = MESSAGES[round.boardLanguage];
  const { id, word, language, deadline } = round;
  const setter = nameInText(t, round.starter);
  const isListed = (await app.lexicon.dictionary(language, word.length)).has(word);
  const embed = {
    color: accentOf(round),
    fields: [{ name: t.challenge.scores, value: await scoreTable(app, t, round) }],
  };
  if (deadline !== null) {
    const description = [
      t.challenge.invitation(word.length, WORD_LANGUAGE[language].name),
      ...(isListed ? [] : [t.challenge.unlisted]),
      t.challenge.closes(timestamp(deadline)),
    ].join('\n');
    return {
      embed: { ...embed, title: t.challenge.title(setter), description },
      buttons: [
        button(PLAY.write({ id }), t.wordle.playButton, 'Primary'),
        stopButton(round, t.challenge.closeButton),
      ],
    };
  }

  const meaning = isListed ? await app.lexicon.meaning(language, word) : undefined;
  const { written = word } = meaning ?? (round.state as ChallengeState);
  const description = t.wordle.answer(revealed(word, written));
  return {
    embed: { ...embed, title: t.challenge.closedTitle(setter), description },
    buttons: [
      button(ANOTHER.write({ id }), t.challenge.anotherButton),
      ...(meaning ? [meaningButton(t, meaning)] : []),
    ],
  };
}

async function scoreTable({ db }: App, t: Messages, round: Round): Promise<string> {
  const takers = await challengeTakers(db, round);
  const finished = takers.filter(isOver).map((game) => {
    const points = TURNS - (guessesToWin(game) ?? TURNS + 1);
    return { name: game.name, score: gameScore(game), points };
  });
  const waiting = round.ending ? t.challenge.unfinished : t.challenge.playing;
  const lines = [
    ...withPlaces(finished).map(
      (entry) => `**${entry.place}.** ${nameInText(t, entry)} · \`${entry.score}\``,
    ),
    ...takers.filter((game) => !isOver(game)).map((game) => `${nameInText(t, game)} · ${waiting}`),
  ];
  return fitting(t, lines).join('\n') || t.challenge.noTakers;
}
