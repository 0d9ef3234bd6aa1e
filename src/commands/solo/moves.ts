import type { WordLanguage } from '../../core/languages/index.ts';
import { canSetHard, checkGuess, DAILY_LENGTH, isOver } from '../../core/wordle/rules.ts';
import { dailyAnswer } from '../../store/daily-answers.ts';
import { type Game, openGame } from '../../store/games.ts';
import {
  type Changed,
  changeGame,
  newGame,
  type PlayerContext,
} from '../shared/private-games/games.ts';
import { todayOf } from '../shared/private-games/players-day.ts';
import { explainRefusal, shownGuess } from '../views/wordle-parts.ts';

export async function openDaily(context: PlayerContext, language: WordLanguage): Promise<Game> {
  const { db, lexicon, random, results } = context;
  const { day, zone } = await todayOf(context, language);
  const words = await lexicon.answers(language, DAILY_LENGTH);
  const answer = await dailyAnswer(db, { language, day }, words, random);
  const game = await openGame(db, { ...newGame(context, language, answer), day, timeZone: zone });
  await results.recordPlayed(context, game);
  return game;
}

export async function guessIn(
  context: PlayerContext,
  loaded: Game,
  typed: string,
): Promise<Changed> {
  const dictionary = await context.lexicon.dictionary(loaded.language, loaded.answer.length);
  return changeGame(context, loaded, (game) => {
    const checked = checkGuess(game, typed, dictionary);
    if (checked.ok) return { game: { ...game, guesses: [...game.guesses, checked.guess] } };
    const shown = shownGuess(typed);
    return { game, refusal: `**${shown}** · ${explainRefusal(context.t, checked.refusal)}` };
  });
}

export async function setHard(
  context: PlayerContext,
  loaded: Game,
  hard = loaded.hard,
): Promise<Changed> {
  if (hard === loaded.hard) return { game: loaded };
  const t = context.t.wordle;
  return changeGame(context, loaded, (game) =>
    canSetHard(game, hard)
      ? { game: { ...game, hard } }
      : { game, refusal: isOver(game) ? t.gameOver : t.hardTooLate },
  );
}

export function giveUp(context: PlayerContext, loaded: Game): Promise<Changed> {
  return changeGame(context, loaded, (game) =>
    isOver(game)
      ? { game, refusal: context.t.wordle.gameOver }
      : { game: { ...game, gaveUp: true } },
  );
}
