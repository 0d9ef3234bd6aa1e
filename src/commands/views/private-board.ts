import { isoDate } from '../../core/calendar.ts';
import { GAMES, ownGame, puzzleNumber, shareText } from '../../core/dailies/index.ts';
import { WORD_LANGUAGE } from '../../core/languages/index.ts';
import { statisticsOf } from '../../core/statistics.ts';
import { canSetHard, isBegun, isOver, isWon, TURNS } from '../../core/wordle/rules.ts';
import type { Colours } from '../../core/wordle/scoring.ts';
import { type Button, button } from '../../discord/controls.ts';
import { timestamp } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import { resultOf } from '../../services/results/played.ts';
import type { DailyWord } from '../../store/daily-answers.ts';
import { findDailyGame, type Game } from '../../store/games.ts';
import { loadHistory } from '../../store/results.ts';
import { findRound } from '../../store/rounds.ts';
import { NO_SERVER } from '../../store/tables.ts';
import { analyseButton } from '../coach/ids.ts';
import type { PlayerContext } from '../shared/private-games/games.ts';
import { type Today, todayOf } from '../shared/private-games/players-day.ts';
import {
  GIVE_UP,
  GUESS,
  HARD_OFF,
  HARD_ON,
  OTHERS,
  PRACTISE,
  playButton,
  RESUME,
  SHARE,
} from '../solo/ids.ts';
import { meaningButton } from './meaning.ts';
import { ACCENT, legendOf } from './presentation.ts';
import { revealed } from './round-status.ts';
import { boardPicture } from './wordle-parts.ts';

/** What stands under the picture. */
interface Status {
  readonly lines: readonly string[];
  readonly buttons: readonly Button[];
}

export async function soloBoard(
  context: PlayerContext,
  game: Game,
  refusal?: string,
): Promise<View> {
  if (await isCutShort(context, game)) {
    return boardView(context, game, { lines: [context.t.challenge.closed], buttons: [] });
  }
  const today = game.day === null ? undefined : await todayOf(context, game.language);
  const { lines, buttons } = isOver(game)
    ? await ended(context, game, today)
    : underWay(context, game);
  const notes = [
    refusal && `⚠️ ${refusal}`,
    ...lines,
    game.pastDay !== null && context.t.wordle.pastDayNote,
    today?.isHeld && today.day === game.day && context.t.wordle.formerZone,
  ];
  return boardView(context, game, {
    lines: notes.filter((line) => typeof line === 'string'),
    buttons: [...buttons, ...(today ? await otherDayButton(context, game, today) : [])],
  });
}

/**
 * The picture stands outside the embed, which puts it above. A phone then shows the game's name and
 * whatever there is to read right over the buttons.
 */
export function boardView({ t, colours }: PlayerContext, game: Game, status: Status): View {
  const whenOver = isWon(game) ? ACCENT.won : ACCENT.over;
  return {
    // On a phone, Copy Text takes the content and nothing else.
    content: textToCopy(game, colours),
    panels: [{ file: boardPicture(t, game, colours) }],
    embed: {
      title: gameTitle(t, game),
      color: isOver(game) ? whenOver : ACCENT.open,
      description: status.lines.join('\n'),
      footer: legendOf(t, colours),
    },
    buttons: status.buttons,
  };
}

export function gameTitle(t: Messages, { language, day, pastDay, roundId }: Game): string {
  if (day !== null) return dailyTitle({ language, day });
  if (pastDay !== null) return `${dailyTitle({ language, day: pastDay })} · ${isoDate(pastDay)}`;
  const title = roundId ? t.wordle.challengeTitle : t.wordle.practiceTitle;
  return title(WORD_LANGUAGE[language].name);
}

export function dailyTitle({ language, day }: DailyWord): string {
  const game = ownGame(language);
  return `${GAMES[game].name} ${puzzleNumber({ game, day })}`;
}

/** Whether it is an unfinished attempt at a challenge that has closed. */
async function isCutShort({ db }: PlayerContext, game: Game): Promise<boolean> {
  if (game.roundId === null || isOver(game)) return false;
  return (await findRound(db, game.roundId))?.ending !== null;
}

function underWay({ t: { wordle: t } }: PlayerContext, game: Game): Status {
  const { hard, guesses } = game;
  const toggle = hard
    ? button(HARD_OFF.write(game), t.hardOffButton)
    : button(HARD_ON.write(game), t.hardOnButton);
  return {
    lines: [`${t.guessesLeft(TURNS - guesses.length)} ${hard ? t.hardMode : ''}`.trim()],
    buttons: [
      button(GUESS.write(game), t.guessButton, 'Primary'),
      ...(canSetHard(game, !hard) ? [toggle] : []),
      button(GIVE_UP.write(game), t.giveUpButton),
    ],
  };
}

async function ended(context: PlayerContext, game: Game, today?: Today): Promise<Status> {
  const { db, lexicon, server, t } = context;
  const { answer, language, userId } = game;
  const meaning = await lexicon.meaning(language, answer);
  // A challenge's word may be a name that no dictionary has.
  const isListed = !game.roundId || (await lexicon.dictionary(language, answer.length)).has(answer);
  const verdict = `${outcome(t, game)} ${t.wordle.answer(revealed(answer, meaning.written))}`;
  const aboutTheWord = [
    ...(game.guesses.length > 0 ? [analyseButton(t, 'game', game.id)] : []),
    ...(isListed ? [meaningButton(t, meaning)] : []),
  ];
  if (!today) return { lines: [verdict], buttons: [...againButton(t, game), ...aboutTheWord] };

  const history = await loadHistory(db, { userId }, ownGame(language));
  const streak = t.wordle.streak(statisticsOf(history, today.day).currentStreak);
  const next = isWaiting(today)
    ? t.wordle.nextGameReady
    : t.wordle.nextGame(timestamp(today.endsAt));
  return {
    lines: [verdict, `${streak} ${next}`],
    buttons: [
      button(SHARE.write(game), t.wordle.shareButton, 'Success'),
      ...aboutTheWord,
      ...(server.guildId === NO_SERVER ? [] : [button(OTHERS.write(game), t.wordle.others.button)]),
    ],
  };
}

function outcome({ wordle: t }: Messages, game: Game): string {
  if (isWon(game)) return t.won(game.guesses.length);
  return game.gaveUp ? t.gaveUp : t.lost;
}

function againButton(t: Messages, { answer, hard, language, pastDay, roundId }: Game): Button[] {
  if (pastDay !== null || roundId !== null) return [];
  const id = PRACTISE.write({ language, length: answer.length, mode: hard ? 'hard' : 'easy' });
  return [button(id, t.wordle.againButton, 'Primary')];
}

/** Private messages vanish, so the boards of two days in a row lead to each other. */
async function otherDayButton(context: PlayerContext, game: Game, today: Today): Promise<Button[]> {
  const { db, t } = context;
  const { language, userId } = game;
  if (game.day !== today.day) {
    return isOver(game) && isWaiting(today) ? [playButton(t, language)] : [];
  }
  const earlier = await findDailyGame(db, userId, { language, day: today.day - 1 });
  const isUnfinished = earlier && isBegun(earlier) && !isOver(earlier);
  return isUnfinished ? [button(RESUME.write(earlier), t.wordle.yesterdayButton)] : [];
}

function isWaiting({ game }: Today): boolean {
  return !game || !isOver(game);
}

function textToCopy(game: Game, colours: Colours): string | undefined {
  const result = resultOf(game);
  if (!result) return undefined;
  // A loss with fewer than six rows would be refused as a paste, and its heading alone is not.
  const grid = game.gaveUp ? '' : result.detail.grid;
  return shareText({ ...result, detail: { ...result.detail, grid } }, colours);
}
