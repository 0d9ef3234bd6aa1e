import { createHash } from 'node:crypto';
import { dayOf, isoDate } from '../../core/calendar.ts';
import { ownGame, puzzleDay, puzzleNumber } from '../../core/dailies/index.ts';
import { isWordLanguage, type WordLanguage } from '../../core/languages/index.ts';
import { pickFresh } from '../../core/word-choice.ts';
import { lastPastDay, overEverywhereAt } from '../../core/wordle/daily-clock.ts';
import { DAILY_LENGTH, guessesToWin, isBegun, isOver, TURNS } from '../../core/wordle/rules.ts';
import { type Choice, MAX_CHOICES } from '../../discord/controls.ts';
import { timestamp } from '../../discord/markdown.ts';
import type { Messages } from '../../i18n/messages.ts';
import { type DailyWord, drawnAnswer } from '../../store/daily-answers.ts';
import { type Game, gamesOfDays, openGame } from '../../store/games.ts';
import type { Context } from '../kit/context.ts';
import { option } from '../kit/option-types.ts';
import { changeGame, newGame } from '../shared/private-games/games.ts';

/** Room for a suggestion's whole label, which Discord sends if it is edited after it was picked. */
const MAX_DATE_LENGTH = 100;
const DATE = /^\s*(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?!\d)/;

export const dateOption = option.string((t) => t.wordle.dateOption, {
  maxLength: MAX_DATE_LENGTH,
  suggest(context, typed, others) {
    const language = others.getString('language');
    return suggestDays(context, isWordLanguage(language) ? language : context.gameLanguage, typed);
  },
});

export async function openPastDay(
  context: Context,
  language: WordLanguage,
  date: string,
): Promise<Game | { refusal: string }> {
  const t = context.t.wordle;
  const [day, first, last] = [readDate(date), firstDay(language), lastPastDay(context.now())];
  if (day === undefined) return { refusal: t.badDate(isoDate(last)) };
  if (day < first) return { refusal: t.beforeFirstDay(isoDate(first)) };
  if (day > last) return { refusal: t.notPastYet(isoDate(day), timestamp(overEverywhereAt(day))) };
  const answer = await pastAnswer(context, { language, day });
  const game = await openGame(context.db, { ...newGame(context, language, answer), pastDay: day });
  if (!isLeftOver(game, context.today)) return game;
  const changed = await changeGame(context, game, (latest) => ({
    game: isOver(latest) ? latest : { ...latest, day: null, pastDay: day },
  }));
  return changed.game;
}

/** Whether it was opened on its day and left. One begun yesterday can still be finished in time. */
function isLeftOver(game: Game, today: number): boolean {
  return game.day !== null && !isOver(game) && (!isBegun(game) || game.day < today - 1);
}

/**
 * A day that nobody played has no word. Drawing one would use up a word of the cycle, so it is
 * derived from the date instead, which also gives every player the same.
 */
async function pastAnswer({ db, lexicon }: Context, { language, day }: DailyWord): Promise<string> {
  const drawn = await drawnAnswer(db, { language, day });
  if (drawn) return drawn;
  const hash = createHash('sha256').update(`${language}:${day}`).digest().readUInt32BE();
  return pickFresh(await lexicon.answers(language, DAILY_LENGTH), [], (count) => hash % count);
}

/** The newest days whose date or number holds what was typed, with how the player did. */
async function suggestDays(
  { db, now, person, t }: Context,
  language: WordLanguage,
  typed: string,
): Promise<Choice[]> {
  const wanted = typed.trim().replace(/[/.]/g, '-');
  const nameOf = (day: number): string =>
    `${isoDate(day)} · #${puzzleNumber({ game: ownGame(language), day })}`;
  const first = firstDay(language);
  const days: number[] = [];
  for (let day = lastPastDay(now()); day >= first && days.length < MAX_CHOICES; day--) {
    if (nameOf(day).includes(wanted)) days.push(day);
  }
  const games = await gamesOfDays(db, [person.id], language, days);
  return days.map((day) => {
    const game = games.find((played) => (played.day ?? played.pastDay) === day);
    const label = game && isBegun(game) ? `${nameOf(day)} · ${progress(t, game)}` : nameOf(day);
    return { value: isoDate(day), label };
  });
}

function progress(t: Messages, game: Game): string {
  return isOver(game) ? `${guessesToWin(game) ?? 'X'}/${TURNS}` : t.wordle.unfinished;
}

function readDate(date: string): number | undefined {
  const [, year, month, day] = DATE.exec(date) ?? [];
  return year ? dayOf(Number(year), Number(month), Number(day)) : undefined;
}

function firstDay(language: WordLanguage): number {
  return puzzleDay(ownGame(language), 1);
}
