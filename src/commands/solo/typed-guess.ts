import { MINUTE } from '../../core/calendar.ts';
import { languagesInPlay, WORD_LANGUAGE, type WordLanguage } from '../../core/languages/index.ts';
import { isWord } from '../../core/letters.ts';
import { bareAnswer, isRemark } from '../../core/typed-answer.ts';
import { DAILY_LENGTH, MAX_LENGTH, MIN_LENGTH } from '../../core/wordle/rules.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { MAX_BUTTONS } from '../../discord/controls.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import type { App } from '../../services/app.ts';
import type { Target } from '../../services/games/targets.ts';
import type { Actor } from '../../services/players/actor.ts';
import { profileOf } from '../../services/players/index.ts';
import { isReplyTo } from '../../services/rounds/live-channels.ts';
import { findLatestRound, type Round } from '../../store/rounds.ts';
import { NO_SERVER } from '../../store/tables.ts';
import { answerChat, orApologise } from '../kit/chat-replies.ts';
import { homeView } from '../views/help.ts';
import { MAX_TYPED_WORD } from '../views/wordle-parts.ts';
import { routeGuess } from './guess.ts';
import { playButton } from './ids.ts';
import { question } from './question.ts';

/** For this long after a move, even a word like "close" is taken as a guess. */
const PLAYING_MS = 10 * MINUTE;

/** A command that was sent as text, such as `/help` or `!wordle play`. */
const TYPED_COMMAND = /^[/!]\p{L}/u;

/** In a DM with the bot, a word on its own is a guess. */
export function takeTypedGuess(app: App, message: ChatMessage): void {
  const { channelId, content, fromBot, guildId } = message;
  if (guildId || fromBot || content.length > MAX_TYPED_WORD) return;
  const typed = bareAnswer(content);
  if (!isWord(typed) && !TYPED_COMMAND.test(typed)) return;
  // Hangman reads the chat itself, and a shared Wordle reads the replies to its board.
  const isTaken = app.boards.channels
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
  const actor = await actorOf(app, message);
  const t = MESSAGES[actor.language];
  const help = homeView(t, actor.colours);
  if (!isWord(typed)) return help;

  const targets = await app.games.targets(actor, typed, await latestRound(app, actor.channelId));
  const { decision, open } = targets;
  const meant = decision.kind === 'meant' && decision.target.kind === 'own' && decision.target.game;
  const playing = meant && app.now() - meant.touchedAt < PLAYING_MS ? meant : undefined;
  const { length } = WORD_LANGUAGE[meant ? meant.language : actor.gameLanguage].fold(typed);
  if (playing?.length === length) return routeGuess(app, actor, targets, typed);

  const fitting = open.filter((target) => lengthOf(target) === length);
  const spoken = languagesInPlay(actor.language, actor.gameLanguage);
  if (isRequest(typed, spoken)) {
    if (fitting.length === 0) return help;
    const { embed, buttons = [] } = question(t, typed, fitting, { style: 'Secondary' });
    const offered = [playButton(t), ...buttons].slice(0, MAX_BUTTONS);
    return { content: t.wordle.aboutCommands, embed, buttons: offered };
  }
  // "Hello" must not cost a turn, and "thanks" needs no answer.
  if (isRemark(typed, spoken)) return fitting.length > 0 ? question(t, typed, fitting) : undefined;
  const isWordSized = length >= MIN_LENGTH && length <= MAX_LENGTH;
  return fitting.length > 0 || isWordSized ? routeGuess(app, actor, targets, typed) : undefined;
}

/** Whether it is what people type to get a bot going, such as "start". */
function isRequest(typed: string, spoken: readonly WordLanguage[]): boolean {
  return spoken.some((code) => {
    const { fold } = WORD_LANGUAGE[code];
    return fold(MESSAGES[code].wordle.requests).split(' ').includes(fold(typed));
  });
}

function lengthOf(target: Target): number {
  if (target.kind === 'today') return DAILY_LENGTH;
  return target.kind === 'own' ? target.game.length : target.round.word.length;
}

/** A word typed just after hangman ended may have been meant for that too. */
async function latestRound({ db }: App, channelId: string): Promise<Round | undefined> {
  const together = await findLatestRound(db, 'together', channelId);
  if (together && !together.ending) return together;
  const hangman = await findLatestRound(db, 'hangman', channelId);
  return (hangman?.endedAt ?? 0) > (together?.endedAt ?? 0) ? hangman : together;
}

async function actorOf(app: App, { id, author, channelId }: ChatMessage): Promise<Actor> {
  const profile = await profileOf(app, { userId: author.id, guildId: NO_SERVER, isDm: true });
  return { ...profile, person: author, channelId, requestId: id };
}
