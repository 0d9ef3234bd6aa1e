// What a race shows after a word, and after its last.

import { button } from '../../discord/controls.ts';
import { plain, timestamp } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import { numberText } from '../../i18n/formats.ts';
import type { Messages } from '../../i18n/messages.ts';
import { SCORES_SHOWN } from '../../render/race/scores.ts';
import type { App } from '../../services/app.ts';
import { racePlacings } from '../../services/rounds/placings.ts';
import {
  PAUSE_MS,
  type PlayedWord,
  type RaceRound,
  wordNumber,
} from '../../services/rounds/race.ts';
import { loadServer } from '../../store/servers.ts';
import { attemptText } from '../views/field-picture.ts';
import { describeTotals, pointsPodium } from '../views/points-podium.ts';
import { ACCENT, fitting, nameInText } from '../views/presentation.ts';
import { hintLine, revealed, stoppedLine } from '../views/round-status.ts';
import { JOIN, REMATCH, REVIEW } from './ids.ts';

const ROOM_FOR_WORDS = 3400;

export async function pauseBoard(app: App, t: Messages, round: RaceRound): Promise<View> {
  const { id, endedAt, guildId, state, word } = round;
  const { words, totals } = await racePlacings(app.db, round);
  const placings = words.at(-1)?.placings ?? [];
  const scores = await Promise.all(
    totals.slice(0, SCORES_SHOWN).map(async ({ player, place, points }) => {
      const last = placings.find(({ userId }) => userId === player.id);
      return {
        portrait: await app.faces.portrait(t, player, 'small'),
        place,
        points: numberText(t, points),
        gained: last?.points ?? 0,
        lastWord: last ? attemptText(last) : '',
      };
    }),
  );
  const heading = t.race.wordTitle(wordNumber(round), state.settings.words);
  const colours = (await loadServer(app.db, guildId)).colours ?? 'normal';
  const best = placings.find(({ place }) => place === 1);
  const lines = [
    answerLine(t, round),
    ...hintLine(t, state.current?.hint),
    best ? t.race.best(nameInText(t, best.player), attemptText(best)) : t.race.unsolved,
    `**${t.race.nextWord(timestamp((endedAt ?? 0) + PAUSE_MS.next))}**`,
  ];
  return {
    embed: { color: ACCENT.won, description: lines.join('\n') },
    file: {
      name: 'scores.png',
      alt: `${heading}; ${word}; ${describeTotals(t, totals.slice(0, SCORES_SHOWN))}`,
      data: await app.worker.for({ guildId }).draw('scores', { heading, word, colours, scores }),
    },
    buttons: [
      button(REVIEW.write({ id }), t.race.myScoreButton),
      button(JOIN.write({ id }), t.race.joinButton),
    ],
  };
}

export async function finalBoard(app: App, t: Messages, round: RaceRound): Promise<View> {
  const { id, ending, guildId } = round;
  const { words, totals } = await racePlacings(app.db, round);
  const { title, summary } = t.race;
  const contest = { guildId, title, subtitle: summary(words.length, totals.length), totals };
  const winners = totals
    .filter(({ place }) => place === 1)
    .map(({ player }) => nameInText(t, player));
  const shownWords = words.map((word) => wordWithHint(t, word));
  const hasHints = words.some(({ hint }) => hint);
  const lines = [
    ...(ending === 'stopped' ? [stoppedLine(t, round, t.race)] : []),
    ...(ending === 'expired' ? [t.race.abandoned] : []),
    ...(hasHints
      ? fitting(t, shownWords, ROOM_FOR_WORDS)
      : [words.length > 1 ? shownWords.join(' · ') : answerLine(t, round)]),
    winners.length > 0 ? `🏆 **${t.race.won(winners.slice(0, 3))}**` : t.race.noWinner,
  ];
  return {
    embed: { color: winners.length > 0 ? ACCENT.won : ACCENT.over, description: lines.join('\n') },
    file:
      winners.length > 0
        ? await pointsPodium(app, t, contest, (places) => `${title}; ${places}`)
        : undefined,
    buttons: [
      button(REMATCH.write({ id }), t.race.rematchButton, 'Primary'),
      button(REVIEW.write({ id }), t.race.reviewButton),
    ],
  };
}

export function wordWithHint(t: Messages, { word, written, hint }: PlayedWord): string {
  const shown = `**${revealed(word, written)}**`;
  return hint ? t.general.labelled(shown, plain(hint)) : shown;
}

function answerLine(t: Messages, { state, word }: RaceRound): string {
  return t.wordle.answer(revealed(word, state.current?.written ?? word));
}
