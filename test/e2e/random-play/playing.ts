import { expect } from 'vitest';
import { DAY } from './model/calendar.ts';
import { lineOf, ownGame, titleOf } from './model/games.ts';
import { isOver } from './model/player.ts';
import { buttonOf, dayShown, isReminder, readCard, readTitle } from './reading.ts';
import { answerOf, LANGUAGES, nextMissOf } from './stage.ts';

// The ways to play the daily word. Like every action, each acts on the bot and on the model and
// says what it did, or gives undefined if the player cannot do that now.

const PLAY = (t) => t.help.playButton;
const SHARE = (t) => t.wordle.shareButton;

export async function playByCommand(turn) {
  const { dice, model, player } = turn;
  const server = dice.chance(0.3) ? undefined : turn.server;
  const named = dice.chance(0.2) ? { language: dice.pick(LANGUAGES) } : {};
  const game = model.open(player, server, named.language ?? model.languageOf(player, server));
  const { message } = await turn.seatOf(player, server).command('wordle play', named);
  return `uses /wordle play ${await playOn({ ...turn, server }, game, message)}`;
}

/** Under the newest recap or board of the day. */
export async function playByButton(turn) {
  const { model, player, server } = turn;
  const seat = turn.seatOf(player, server);
  const news = seat
    .messages()
    .findLast((each) => dayShown(each, 'recap') || dayShown(each, 'board'));
  if (!news) return undefined;
  const game = model.open(player, server, model.languageOf(player, server));
  const { message } = await seat.click(news, buttonOf(news, PLAY));
  return `presses Play ${await playOn(turn, game, message)}`;
}

export async function playFromReminder(turn) {
  const { model, player } = turn;
  const seat = turn.seatOf(player);
  const reminder = seat.messages().findLast(isReminder);
  if (!reminder) return undefined;
  const game = model.open(player, undefined, model.languageOf(player));
  const { message } = await seat.click(reminder, buttonOf(reminder, PLAY));
  return `presses Play in a reminder ${await playOn({ ...turn, server: undefined }, game, message)}`;
}

/** Begins with a guess, typed in the DM or given to /wordle guess. */
export async function playByGuessing(turn) {
  const { dice, model, player } = turn;
  const server = dice.chance(0.7) ? undefined : turn.server;
  const usual = server ? model.languageOf(player, server) : model.typedLanguageOf(player);
  const language = dice.chance(0.15) ? 'el' : usual;
  const { day } = model.wordOf(player, server, language);
  const wasOpened = player.games.some((game) => game.language === language && game.day === day);
  if (wasOpened || !model.hasNothingUnderWay(player)) return undefined;
  const game = model.open(player, server, language);
  const here = { ...turn, server };
  const board = await guessUnaimed(here, nextMissOf(game));
  model.move(player, server, game, 'miss');
  return `guesses at once ${await playOn(here, game, board)}`;
}

/** On a board that they left, which may be so old that its word has been told. */
export async function goBackToBoard(turn) {
  const { boards, dice, model, player } = turn;
  const game = dice.pick(
    player.games.filter((each) => !isOver(each) && model.now - each.touchedAt < 4 * DAY),
  );
  const { server, board } = boards.get(game) ?? {};
  if (!board || server?.departed.has(player)) return undefined;
  const { message } = await guessByForm(turn.seatOf(player, server), board, answerOf(game));
  model.move(player, server, game, 'solve');
  return `goes back ${await playOn({ ...turn, server }, game, message)}`;
}

export function shareAgain(turn) {
  const { boards, dice, player } = turn;
  const game = dice.pick(player.games.filter((each) => each.counts && isOver(each)).slice(-2));
  const { server, board } = boards.get(game) ?? {};
  if (!board || server?.departed.has(player)) return undefined;
  return share({ ...turn, server }, game, board);
}

/** Makes some moves on a board that has just been shown, and may share the result. */
async function playOn(turn, game, shown) {
  const { boards, dice, model, player, server } = turn;
  let board = shown;
  expect(readTitle(board)).toBe(titleOfGame(game));
  while (!isOver(game) && !dice.chance(0.1)) {
    const move = dice.chance(0.05) ? 'give up' : dice.pick(['miss', 'miss', 'solve']);
    board = await makeMove(turn, game, board, move);
    model.move(player, server, game, move);
    expect(readTitle(board)).toBe(titleOfGame(game));
  }
  boards.set(game, { server, board });
  const mayShare = isOver(game) && game.counts;
  expect(buttonOf(board, SHARE) !== undefined, 'whether the game has counted').toBe(mayShare);
  const outcome = isOver(game) ? `scores ${game.score}` : 'stops';
  const shared = mayShare && dice.chance(0.4) ? `, ${await share(turn, game, board)}` : '';
  return `in ${server?.name ?? 'the DM'} and ${outcome} at ${titleOfGame(game)}${shared}`;
}

async function makeMove(turn, game, board, move) {
  const seat = turn.seatOf(turn.player, turn.server);
  const press = async (message, label) =>
    (await seat.click(message, buttonOf(message, label))).message;
  if (move === 'give up') {
    const question = await press(board, (t) => t.wordle.giveUpButton);
    return press(question, (t) => t.wordle.confirmGiveUpButton);
  }
  const word = move === 'solve' ? answerOf(game) : nextMissOf(game);
  if (turn.dice.chance(0.5)) return guessUnaimed(turn, word);
  return (await guessByForm(seat, board, word)).message;
}

async function guessByForm(seat, board, guess) {
  const form = await seat.click(
    board,
    buttonOf(board, (t) => t.wordle.guessButton),
  );
  return seat.submit(form, { guess });
}

/** Gives the board that the bot answers with. */
async function guessUnaimed({ player, server, seatOf, world }, word) {
  const seat = seatOf(player, server);
  if (server) return (await seat.command('wordle guess', { word })).message;
  const typed = seat.say(word.toLowerCase());
  return world.discord.waitFor(() => seat.messages().find((each) => each.replyToId === typed.id));
}

async function share(turn, game, board) {
  const { model, player, server, world } = turn;
  const group = model.groupOf(player, server, game);
  model.count(player, server, game);
  await turn.seatOf(player, server).click(board, buttonOf(board, SHARE));
  if (group && !group.cards.some((card) => card.game === game)) {
    const line = lineOf(player.playedResult({ game: ownGame(game.language), day: game.day }));
    const card = { ...model.newMessage(player), line, game };
    group.cards.push(card);
    const chat = world.discord.messages(turn.placeOf(group).chat);
    turn.posted.set(
      card,
      chat.findLast((message) => readCard(message).includes(line)),
    );
  }
  return `shares ${titleOfGame(game)} with ${group?.name ?? 'nobody'}`;
}

const titleOfGame = ({ language, day }) => titleOf({ game: ownGame(language), day });
