import { isoDate } from '../../core/calendar.ts';
import { ownGame, puzzleNumber } from '../../core/dailies/index.ts';
import { isWordLanguage, type WordLanguage } from '../../core/languages/index.ts';
import { readIsoDate } from '../../core/seasons.ts';
import { lastPastDay, overEverywhereAt } from '../../core/wordle/daily-clock.ts';
import { guessesToWin, isBegun, isOver, TURNS } from '../../core/wordle/rules.ts';
import { type Choice, MAX_CHOICES } from '../../discord/controls.ts';
import { timestamp } from '../../discord/markdown.ts';
import type { Messages } from '../../i18n/messages.ts';
import { firstDay, type Move } from '../../services/games/index.ts';
import { type Game, gamesOfDays } from '../../store/games.ts';
import type { Context } from '../kit/context.ts';
import { option } from '../kit/option-types.ts';

/** Room for a suggestion's whole label, which Discord sends if it is edited after it was picked. */
const MAX_DATE_LENGTH = 100;

export const dateOption = option.string((t) => t.wordle.dateOption, {
  maxLength: MAX_DATE_LENGTH,
  suggest(context, typed, others) {
    const language = others.getString('language');
    return suggestDays(context, isWordLanguage(language) ? language : context.gameLanguage, typed);
  },
});

/** Gives the board, or the reason why that day cannot be played. */
export async function openPastDay(
  context: Context,
  language: WordLanguage,
  date: string,
  hard: boolean | undefined,
): Promise<Move | string> {
  const t = context.t.wordle;
  const day = readIsoDate(date);
  if (day === undefined) return t.badDate(isoDate(lastPastDay(context.now())));
  const opened = await context.games.openPastDay(context, { language, day }, hard);
  if ('board' in opened) return opened;
  return opened.unplayable === 'before-first-day'
    ? t.beforeFirstDay(isoDate(firstDay(language)))
    : t.notPastYet(isoDate(day), timestamp(overEverywhereAt(day)));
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
