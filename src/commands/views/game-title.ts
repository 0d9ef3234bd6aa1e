import { isoDate } from '../../core/calendar.ts';
import { ownGame, puzzleNumber } from '../../core/dailies/index.ts';
import { WORD_LANGUAGE } from '../../core/languages/index.ts';
import { plain } from '../../discord/markdown.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Board } from '../../services/games/board.ts';
import type { GameView } from '../../services/games/view.ts';
import type { DailyWord } from '../../store/daily-answers.ts';

export function gameTitle(
  t: Messages,
  { language, day, pastDay, roundId, list, round }: GameView & Partial<Pick<Board, 'round'>>,
  quote = plain,
): string {
  if (round?.word) return `${t.race.title} · ${t.race.wordTitle(round.word.number, round.word.of)}`;
  if (day !== null) return dailyTitle({ language, day });
  if (pastDay !== null) return `${dailyTitle({ language, day: pastDay })} · ${isoDate(pastDay)}`;
  const title = roundId ? t.wordle.challengeTitle : t.wordle.practiceTitle;
  return title(list === null ? WORD_LANGUAGE[language].name : quote(list));
}

export function dailyTitle({ language, day }: DailyWord): string {
  const game = ownGame(language);
  return `${game.name} ${puzzleNumber({ game, day })}`;
}
