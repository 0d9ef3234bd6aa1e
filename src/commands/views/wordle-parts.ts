import type { WordLanguage } from '../../core/languages/index.ts';
import { capitals } from '../../core/letters.ts';
import {
  guessesToWin,
  rowsOf,
  TURNS,
  type Wordle,
  type WordleRefusal,
} from '../../core/wordle/rules.ts';
import type { Colours, Row } from '../../core/wordle/scoring.ts';
import type { Field } from '../../discord/forms.ts';
import { plain } from '../../discord/markdown.ts';
import type { Upload } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import { drawBoard } from '../../render/board.ts';
import type { Ending } from '../../services/games/view.ts';
import { describeRows } from './alt-text.ts';

// What private games and the channel's shared game have in common.

/** Far longer than any word, so that a slip gets its explanation. */
export const MAX_TYPED_WORD = 40;

export function guessLayout(
  t: Messages,
  length: number,
): { title: string; fields: { guess: Field } } {
  return {
    title: t.wordle.formTitle,
    fields: { guess: { label: t.wordle.formLabel(length), maxLength: MAX_TYPED_WORD } },
  };
}

export function boardPicture(
  t: Messages,
  game: Wordle & { language: WordLanguage },
  colours: Colours,
  players?: readonly string[],
): Upload {
  const tiles = { rows: rowsOf(game), length: game.answer.length, language: game.language };
  return rowsPicture(t, tiles, colours, players);
}

export function rowsPicture(
  t: Messages,
  { rows, length, language }: { rows: readonly Row[]; length: number; language: WordLanguage },
  colours: Colours,
  players?: readonly string[],
): Upload {
  const tiles = rows.flat();
  const absent = [...new Set(tiles.map(({ letter }) => letter))]
    .filter((letter) => tiles.every((tile) => tile.letter !== letter || tile.mark === 'absent'))
    .sort();
  return {
    name: 'board.png',
    alt: [
      t.alt.board(rows.length, TURNS, length),
      describeRows(t, rows),
      absent.length > 0 ? t.alt.absentLetters(absent.join(', ')) : '',
    ]
      .join(' ')
      .trim(),
    data: drawBoard({ rows, length, language, colours, players }),
  };
}

/** A finished game's score, such as `4/6`. A star marks hard mode. */
export function gameScore(game: Wordle): string {
  return `${guessesToWin(game) ?? 'X'}/${TURNS}${game.hard ? '*' : ''}`;
}

/** What a player typed, as it is quoted back to them. */
export function shownGuess(typed: string): string {
  return plain(capitals(typed.trim())) || '…';
}

export function explainRefusal(t: Messages, refusal: WordleRefusal): string {
  switch (refusal.code) {
    case 'game-over':
      return t.wordle.gameOver;
    case 'other-alphabet':
      return refusal.greek ? t.general.switchToGreek : t.general.otherAlphabet;
    case 'length':
      return t.wordle.length(refusal.got, refusal.wanted);
    case 'not-letters':
      return t.wordle.notLetters;
    case 'not-in-list':
      return t.wordle.notInList;
    case 'already-tried':
      return t.wordle.alreadyTried;
    case 'must-keep':
      return t.wordle.mustKeep(refusal.place, refusal.letter);
    case 'must-contain':
      return t.wordle.mustContain(refusal.count, refusal.letter);
  }
}

export function outcomeText({ wordle: t }: Messages, { outcome }: Ending, guesses: number): string {
  return { won: t.won(guesses), lost: t.lost, 'gave-up': t.gaveUp }[outcome];
}
