import { dayAt, MINUTE } from '../../core/calendar.ts';
import { wordLanguageFor } from '../../core/languages/index.ts';
import { interfaceLanguageFor } from '../../core/languages/interface.ts';
import { fold, isWord } from '../../core/letters.ts';
import { bareAnswer, isRemark } from '../../core/typed-answer.ts';
import { newestDay } from '../../core/wordle/daily-clock.ts';
import { DAILY_LENGTH, MAX_LENGTH, MIN_LENGTH } from '../../core/wordle/rules.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import { isReplyTo } from '../../services/rounds/live-channels.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { latestDailyGame } from '../../store/games.ts';
import { loadPlayer } from '../../store/players.ts';
import { findLatestRound, type Round } from '../../store/rounds.ts';
import { loadServer } from '../../store/servers.ts';
import { NO_SERVER } from '../../store/tables.ts';
import { answerChat, orApologise } from '../kit/chat-replies.ts';
import type { PlayerContext } from '../shared/private-games/games.ts';
import { MAX_TYPED_WORD } from '../views/wordle-parts.ts';
import { routeGuess } from './guess.ts';
import { question } from './question.ts';
import { findTargets } from './targets.ts';

/** For this long after a move, even a word like "close" is taken as a guess. */
const PLAYING_MS = 10 * MINUTE;

/** In a DM with the bot, a word on its own is a guess. */
export function takeTypedGuess(app: App, message: ChatMessage): void {
  const { channelId, content, fromBot, guildId } = message;
  if (guildId || fromBot || content.length > MAX_TYPED_WORD) return;
  const typed = bareAnswer(content);
  const { length } = fold(typed);
  if (!isWord(typed) || length < MIN_LENGTH || length > MAX_LENGTH) return;
  // Hangman reads the chat itself, and a shared Wordle reads the replies to its board.
  const isTaken = app.boards.live
    .boardsIn(channelId)
    .some((board) => board.round.kind === 'hangman' || isReplyTo(message, board));
  if (isTaken) return;

  answerChat(app, message, async () => {
    const guessing = app.queues.run(channelId, () => guess(app, message, typed));
    const view = await orApologise(app, message, guessing);
    if (view) await app.channels.reply(message, view);
  });
}

async function guess(app: App, message: ChatMessage, typed: string): Promise<View | undefined> {
  const context = await contextOf(app, message);
  const targets = await findTargets(context, await latestRound(context));
  const { decision, open } = targets;
  const isPlaying =
    decision.kind === 'meant' &&
    decision.target.kind === 'own' &&
    app.now() - decision.target.game.touchedAt < PLAYING_MS;
  if (isPlaying || !isRemark(typed)) return routeGuess(context, targets, typed);
  // "Hello" must not cost a turn, and "thanks" needs no answer.
  const couldBeGuess = fold(typed).length === DAILY_LENGTH && open.length > 0;
  return couldBeGuess ? question(context.t, typed, open) : undefined;
}

/** A word typed just after hangman ended may have been meant for that too. */
async function latestRound({ db, channelId }: PlayerContext): Promise<Round | undefined> {
  const together = await findLatestRound(db, 'together', channelId);
  if (together && !together.ending) return together;
  const hangman = await findLatestRound(db, 'hangman', channelId);
  return (hangman?.endedAt ?? 0) > (together?.endedAt ?? 0) ? hangman : together;
}

/** A message does not tell its author's locale, so their last daily game's language stands in. */
async function contextOf(app: App, { id, author, channelId }: ChatMessage): Promise<PlayerContext> {
  const { db, now } = app;
  const [player, server, last] = await Promise.all([
    loadPlayer(db, author.id),
    loadServer(db, NO_SERVER),
    latestDailyGame(db, author.id, newestDay(now())),
  ]);
  const language = player.language ?? interfaceLanguageFor(last?.language ?? 'en');
  const timeZone = timeZoneOf(server, player);
  return {
    ...app,
    interaction: { id },
    channelId,
    person: author,
    player,
    server,
    t: MESSAGES[language],
    publicLanguage: language,
    gameLanguage: last?.language ?? wordLanguageFor(language),
    colours: player.colours ?? 'normal',
    timeZone,
    today: dayAt(now(), timeZone),
  };
}
