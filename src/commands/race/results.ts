// What a race shows after a word, and after its last.

import { button } from '../../discord/controls.ts';
import { plain, timestamp } from '../../discord/markdown.ts';
import type { Upload, View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import { SCORES_SHOWN } from '../../render/race/scores.ts';
import type { App } from '../../services/app.ts';
import { type RacePlacings, racePlacings } from '../../services/rounds/placings.ts';
import {
  PAUSE_MS,
  type PlayedWord,
  type RaceRound,
  wordNumber,
} from '../../services/rounds/race.ts';
import { loadServer } from '../../store/servers.ts';
import { attemptText } from '../views/field-picture.ts';
import { ACCENT, fitting, nameInText } from '../views/presentation.ts';
import { hintLine, revealed, stoppedLine } from '../views/round-status.ts';
import { JOIN, REMATCH, REVIEW } from './ids.ts';

/** As many as the podium has room for. */
const ON_PODIUM = 11;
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
        points: points.toLocaleString(t.general.locale),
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
  const { id, ending } = round;
  const placings = await racePlacings(app.db, round);
  const { words, totals } = placings;
  const winners = totals
    .filter(({ place }) => place === 1)
    .map(({ player }) => nameInText(t, player));
  const hasHints = words.some(({ hint }) => hint);
  const lines = [
    ...(ending === 'stopped' ? [stoppedLine(t, round, t.race.stopped)] : []),
    ...(ending === 'expired' ? [t.race.abandoned] : []),
    ...(hasHints
      ? fitting(t, words.map(wordWithHint), ROOM_FOR_WORDS)
      : [words.length > 1 ? words.map(wordWithHint).join(' · ') : answerLine(t, round)]),
    winners.length > 0 ? `🏆 **${t.race.won(winners.slice(0, 3))}**` : t.race.noWinner,
  ];
  return {
    embed: { color: winners.length > 0 ? ACCENT.won : ACCENT.over, description: lines.join('\n') },
    file: winners.length > 0 ? await podium(app, t, round, placings) : undefined,
    buttons: [
      button(REMATCH.write({ id }), t.race.rematchButton, 'Primary'),
      button(REVIEW.write({ id }), t.race.reviewButton),
    ],
  };
}

export function wordWithHint({ word, written, hint }: PlayedWord): string {
  const shown = `**${revealed(word, written)}**`;
  return hint ? `${shown}: ${plain(hint)}` : shown;
}

function answerLine(t: Messages, { state, word }: RaceRound): string {
  return t.wordle.answer(revealed(word, state.current?.written ?? word));
}

async function podium(
  { faces, worker }: App,
  t: Messages,
  { guildId }: RaceRound,
  { words, totals }: RacePlacings,
): Promise<Upload> {
  const shown = totals
    .slice(0, ON_PODIUM)
    .flatMap(({ place, ...total }) => (place === null ? [] : { ...total, place }));
  const players = await Promise.all(
    shown.map(async ({ player, place, points }) => ({
      portrait: await faces.portrait(t, player),
      place,
      score: t.leaderboard.amounts.points(points),
    })),
  );
  const view = {
    title: t.race.title,
    subtitle: t.race.summary(words.length, totals.length),
    players,
  };
  return {
    name: 'podium.png',
    alt: `${view.title}; ${describeTotals(t, shown)}`,
    data: await worker.for({ guildId }).draw('podium', view),
  };
}

function describeTotals(t: Messages, totals: RacePlacings['totals']): string {
  return totals
    .map(
      ({ place, player, points }) =>
        `${place === null ? '' : `${place}. `}${player.name}, ${t.leaderboard.amounts.points(points)}`,
    )
    .join('; ');
}
