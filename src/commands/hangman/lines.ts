import type { RankedScore } from '../../core/hangman/points.ts';
import { CHANCES, lettersOf, outcomesOf } from '../../core/hangman/rules.ts';
import { gameOf, sitsOut } from '../../core/hangman/turns.ts';
import { WORD_LANGUAGE } from '../../core/languages/index.ts';
import { plain } from '../../discord/markdown.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Round } from '../../store/rounds.ts';
import { nameInText } from '../views/presentation.ts';
import { stateOf, writtenOf } from './state.ts';

// The lines of a board's text. Each is kept short, so that the board shares a phone with the chat.

const MOVES_SHOWN = 3;
const SCORES_SHOWN = 8;
const APART = ' · ';

export function titleOf(t: Messages, round: Round): string {
  const { match } = stateOf(round);
  const progress = match && t.hangman.wordOfMatch(match.earlier.length + 1, match.length);
  return [t.hangman.title, progress].filter(Boolean).join(APART);
}

export function aboutLine(t: Messages, round: Round): string {
  const { category, difficulty, list, turns } = stateOf(round);
  const source = list === undefined ? WORD_LANGUAGE[round.language].name : plain(list);
  return [
    t.hangman.letters(lettersOf(round.word).length),
    round.hosted ? t.hangman.hostedBy(nameInText(t, round.starter)) : source,
    category && t.hangman.categories[category],
    difficulty && t.hangman.difficulties[difficulty],
    turns && t.hangman.inTurns,
  ]
    .filter(Boolean)
    .join(APART);
}

export function chancesLine(t: Messages, round: Round): string {
  const outcomes = outcomesOf(gameOf(round));
  const misses = round.moves.filter((_, turn) => outcomes[turn]?.missed).map(({ guess }) => guess);
  const chances = t.hangman.chances(CHANCES - misses.length, CHANCES);
  return misses.length > 0 ? chances + APART + t.hangman.misses(misses.join(', ')) : chances;
}

export function lastMovesLine(t: Messages, round: Round): string {
  const outcomes = outcomesOf(gameOf(round));
  return round.moves
    .map(
      ({ guess, player }, turn) =>
        `${outcomes[turn]?.missed ? '❌' : '✅'} **${guess}** ${nameInText(t, player)}`,
    )
    .slice(-MOVES_SHOWN)
    .join(APART);
}

export function benchLine(t: Messages, round: Round, now: number): string {
  const players = new Map(
    round.moves.flatMap(({ player }) => (player ? [[player.id, player]] : [])),
  );
  const names = [...players.values()]
    .filter(({ id }) => sitsOut(round, id, now))
    .map((player) => nameInText(t, player));
  return names.length > 0 ? t.hangman.benched(names.join(', ')) : '';
}

export function scoresLine(t: Messages, scores: readonly RankedScore[]): string {
  const shown = scores
    .slice(0, SCORES_SHOWN)
    .map(({ player, points }) => `${nameInText(t, player)} **${points}**`);
  if (scores.length > SCORES_SHOWN) shown.push(t.general.andMore(scores.length - SCORES_SHOWN));
  return shown.length > 0 ? t.hangman.scores(shown.join(APART)) : '';
}

/** How a round ended, and what its word was. */
export function endingLine(t: Messages, round: Round): string {
  const endings = {
    won: t.hangman.won(nameInText(t, round.moves.at(-1)?.player)),
    lost: t.hangman.lost,
    expired: t.rounds.expired,
    stopped: t.rounds.stopped,
  };
  const ending = endings[round.ending ?? 'stopped'];
  // A round that was stopped before it showed has no word to reveal.
  return round.pending ? ending : `${ending} ${answerLine(t, round)}`;
}

export function answerLine(t: Messages, round: Round): string {
  return t.wordle.answer(plain(writtenOf(round)));
}

export function joinLines(lines: readonly (string | false | null | undefined)[]): string {
  return lines.filter(Boolean).join('\n');
}
