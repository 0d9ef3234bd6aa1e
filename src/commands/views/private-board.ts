import { channelMention } from 'discord.js';
import { shareText } from '../../core/dailies/index.ts';
import { TURNS } from '../../core/wordle/rules.ts';
import type { Colours } from '../../core/wordle/scoring.ts';
import { type Button, button } from '../../discord/controls.ts';
import { plain, timestamp } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import type { Board, DailyFacts } from '../../services/games/board.ts';
import type { Move } from '../../services/games/index.ts';
import type { Refusal } from '../../services/games/moves.ts';
import type { Ending } from '../../services/games/view.ts';
import type { Profile } from '../../services/players/actor.ts';
import { NO_SERVER } from '../../store/tables.ts';
import { analyseButton } from '../coach/ids.ts';
import {
  GIVE_UP,
  GUESS,
  HARD_OFF,
  HARD_ON,
  NEXT_OF_LIST,
  OTHERS,
  PRACTISE,
  playButton,
  RESUME,
  SHARE,
} from '../solo/ids.ts';
import { gameTitle } from './game-title.ts';
import { ACCENT, legendOf } from './presentation.ts';
import { raceStatus } from './race-status.ts';
import { hintLine, meaningButton, revealed } from './round-status.ts';
import { explainRefusal, outcomeText, rowsPicture, shownGuess } from './wordle-parts.ts';

/** What stands under the picture. */
export interface Status {
  readonly lines: readonly string[];
  readonly buttons: readonly Button[];
}

/** A player's own board after a move. Without a move, it says that the game is gone. */
export function privateBoard(viewer: Profile, move: Move | undefined, warning?: string): View {
  const t = MESSAGES[viewer.language];
  if (!move) return { content: t.general.gameGone };
  const { board, refusal } = move;
  const race = raceStatus(t, board);
  if (race && !board.round?.isOpen) return boardView(viewer, board, race);
  if (!board.ending && board.roundId && !board.round?.isOpen) {
    return boardView(viewer, board, { lines: [t.challenge.closed], buttons: [] });
  }
  const { lines, buttons } =
    race ?? (board.ending ? ended(t, viewer, board, board.ending) : underWay(t, board));
  const reason = refusal ? explain(t, refusal) : warning;
  const notes = [
    reason && `⚠️ ${reason}`,
    ...lines,
    board.pastDay !== null &&
      (board.isSecondAttempt ? t.wordle.secondAttemptNote : t.wordle.pastDayNote),
    board.daily?.isHeld && t.wordle.formerZone,
  ];
  return boardView(viewer, board, {
    lines: notes.filter((line) => typeof line === 'string'),
    buttons: [...buttons, ...otherDayButton(t, board)],
  });
}

/**
 * The picture stands outside the embed, which puts it above. A phone then shows the game's name and
 * whatever there is to read right over the buttons.
 */
export function boardView({ language, colours }: Profile, board: Board, status: Status): View {
  const t = MESSAGES[language];
  const whenOver = board.ending?.outcome === 'won' ? ACCENT.won : ACCENT.over;
  return {
    // On a phone, Copy Text takes the content and nothing else.
    content: board.ending && textToCopy(board.ending, colours),
    panels: [{ file: rowsPicture(t, board, colours) }],
    embed: {
      title: gameTitle(t, board),
      color: board.ending ? whenOver : ACCENT.open,
      description: status.lines.join('\n'),
      footer: legendOf(t, colours),
    },
    buttons: status.buttons,
  };
}

function explain(t: Messages, refusal: Refusal): string {
  switch (refusal.code) {
    case 'hard-too-late':
      return t.wordle.hardTooLate;
    case 'round-closed':
      return t.challenge.closed;
    case 'game-gone':
      return t.general.gameGone;
    default: {
      const reason = explainRefusal(t, refusal);
      return refusal.typed === undefined ? reason : `**${shownGuess(refusal.typed)}** · ${reason}`;
    }
  }
}

function underWay(messages: Messages, board: Board): Status {
  const t = messages.wordle;
  const { canToggleHard, hard, id, rows } = board;
  const toggle = hard
    ? button(HARD_OFF.write({ id }), t.hardOffButton)
    : button(HARD_ON.write({ id }), t.hardOnButton);
  return {
    lines: [
      ...hintLine(messages, board.hint),
      `${t.guessesLeft(TURNS - rows.length)} ${hard ? t.hardMode : ''}`.trim(),
    ],
    buttons: [
      button(GUESS.write({ id }), t.guessButton, 'Primary'),
      ...(canToggleHard ? [toggle] : []),
      button(GIVE_UP.write({ id }), t.giveUpButton),
    ],
  };
}

function ended(t: Messages, viewer: Profile, board: Board, ending: Ending): Status {
  const { server } = viewer;
  const { daily, id, meaning, rows } = board;
  const { answer } = ending;
  const word = answer ? t.wordle.answer(plain(revealed(answer, board.written ?? answer))) : '';
  const verdict = `${outcomeText(t, ending, rows.length)} ${word}`.trim();
  const aboutTheWord = [
    ...(rows.length > 0 && !board.anyLetters ? [analyseButton(t, 'game', id)] : []),
    ...(meaning ? [meaningButton(t, meaning)] : []),
  ];
  if (!daily)
    return {
      lines: [verdict, ...hintLine(t, board.hint)],
      buttons: [...againButton(t, board), ...aboutTheWord],
    };

  const next = daily.nextWordAt
    ? t.wordle.nextGame(timestamp(daily.nextWordAt))
    : t.wordle.nextGameReady;
  return {
    lines: [
      verdict,
      `${t.wordle.streak(daily.streak ?? 0)} ${next}`,
      ...whereItCounts(t, viewer, daily),
    ],
    buttons: [
      button(SHARE.write({ id }), t.wordle.shareButton, 'Success'),
      ...aboutTheWord,
      ...(server.guildId === NO_SERVER
        ? []
        : [button(OTHERS.write({ id }), t.wordle.others.button)]),
    ],
  };
}

function whereItCounts(t: Messages, { isDm, player }: Profile, { group }: DailyFacts): string[] {
  if (!isDm || player.optedOut) return [];
  return [group ? t.wordle.countsIn(channelMention(group.channelId)) : t.wordle.countsNowhere];
}

function againButton(t: Messages, board: Board): Button[] {
  const { hard, language, length, list, pastDay, roundId } = board;
  if (list !== null) return [button(NEXT_OF_LIST.write(board), t.wordle.nextWordButton, 'Primary')];
  if (pastDay !== null || roundId !== null) return [];
  const id = PRACTISE.write({ language, length, mode: hard ? 'hard' : 'easy' });
  return [button(id, t.wordle.againButton, 'Primary')];
}

/** Private messages vanish, so the boards of two days in a row lead to each other. */
function otherDayButton(t: Messages, { daily, ending, language }: Board): Button[] {
  if (daily?.unfinishedId) {
    return [button(RESUME.write({ id: daily.unfinishedId }), t.wordle.yesterdayButton)];
  }
  return ending && daily && !daily.isToday && !daily.nextWordAt ? [playButton(t, language)] : [];
}

function textToCopy({ outcome, result }: Ending, colours: Colours): string | undefined {
  if (!result) return undefined;
  // A loss with fewer than six rows would be refused as a paste, and its heading alone is not.
  const grid = outcome === 'gave-up' ? '' : result.detail.grid;
  return shareText({ ...result, detail: { ...result.detail, grid } }, colours);
}
