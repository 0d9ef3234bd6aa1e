import type { RankedScore } from '../../core/hangman/points.ts';
import { lettersOf, outcomesOf, withoutLigatures } from '../../core/hangman/rules.ts';
import type { Bench } from '../../core/hangman/turns.ts';
import { WORD_LANGUAGE } from '../../core/languages/index.ts';
import { plain, timestamp } from '../../discord/markdown.ts';
import type { Messages } from '../../i18n/messages.ts';
import { nameInText } from '../views/presentation.ts';
import { stoppedLine } from '../views/round-status.ts';
import { type HangmanRound, hangmanOf, isBuiltIn } from './state.ts';

// The lines of a board's text. Each is kept short, so that the board shares a phone with the chat.

/** Those that are not text are left out. */
export type Lines = readonly (string | false | null | undefined)[];

const MOVES_SHOWN = 3;
const SCORES_SHOWN = 8;
const APART = ' · ';

export function titleOf(t: Messages, round: HangmanRound): string {
  const { match } = round.state;
  const progress = match && t.race.wordTitle(match.earlier.length + 1, match.length);
  return [t.hangman.title, progress].filter(Boolean).join(APART);
}

export function aboutLine(t: Messages, round: HangmanRound): string {
  const { category, difficulty, list, turns, written } = round.state;
  return [
    t.hangman.letters(lettersOf(written).length),
    (isBuiltIn(round) || round.language !== round.boardLanguage) &&
      WORD_LANGUAGE[round.language].name,
    list && plain(list),
    hostOf(t, round),
    category && t.hangman.categories[category],
    difficulty && t.hangman.difficulties[difficulty],
    turns && t.hangman.inTurns,
  ]
    .filter(Boolean)
    .join(APART);
}

export function lastMovesLine(t: Messages, round: HangmanRound): string {
  const outcomes = outcomesOf(hangmanOf(round));
  return round.moves
    .map(
      ({ guess, player }, turn) =>
        `${outcomes[turn]?.missed ? '❌' : '✅'} **${withoutLigatures(guess)}** ${nameInText(t, player)}`,
    )
    .slice(-MOVES_SHOWN)
    .join(APART);
}

export function benchLine(t: Messages, { players, until }: Bench): string {
  if (players.length === 0) return '';
  const line = t.hangman.benched(players.map((player) => nameInText(t, player)).join(', '));
  return Number.isFinite(until) ? line + APART + t.hangman.benchEnds(timestamp(until)) : line;
}

export function waitingLine(t: Messages, waiting: readonly HangmanRound[]): string {
  const names = waiting.map(({ starter }) => nameInText(t, starter));
  return names.length > 0 ? t.hangman.nextInLine(names.join(', ')) : '';
}

export function scoresLine(t: Messages, scores: readonly RankedScore[]): string {
  const shown = scores
    .slice(0, SCORES_SHOWN)
    .map(({ player, points }) => `${nameInText(t, player)} **${points}**`);
  if (scores.length > SCORES_SHOWN) shown.push(t.general.andMore(scores.length - SCORES_SHOWN));
  return shown.length > 0 ? t.hangman.scores(shown.join(APART)) : '';
}

/** How a round ended, what its word was, and whose. */
export function endingLine(t: Messages, round: HangmanRound): string {
  const endings = {
    won: t.hangman.won(nameInText(t, round.moves.at(-1)?.player)),
    lost: t.hangman.lost,
    expired: t.rounds.expired,
    stopped: stoppedLine(t, round),
  };
  const ending = endings[round.ending ?? 'stopped'];
  // A round that was stopped before it showed has no word to reveal.
  if (round.pending) return ending;
  const host = hostOf(t, round);
  return `${ending} ${answerLine(t, round)}${host && ` ${host}.`}`;
}

export function answerLine(t: Messages, round: HangmanRound): string {
  return t.wordle.answer(plain(round.state.written));
}

export function joinLines(lines: Lines): string {
  return lines.filter(Boolean).join('\n');
}

function hostOf(t: Messages, { hosted, starter }: HangmanRound): string {
  return hosted ? t.hangman.hostedBy(nameInText(t, starter)) : '';
}
