import { expect } from 'vitest';
import { paste as wordleText } from '../../support/results.ts';
import { DAY } from './model/calendar.ts';
import { GAMES, isOwnGame, LOSS, lineOf, numberOf, ownGame } from './model/games.ts';

// What players do in a server's chat. `turn.whileDown` is set when the bot is not running.

/** From the player's date. The last is too old to count. */
const DAYS_OFF = [0, 0, 0, 0, 0, 0, -1, -1, -1, -2, 1, -5];
const SCORES = { wordle: [2, 3, 3, 4, 4, 5, 6, LOSS], queens: [25, 31, 45, 58, 80, 140] };
/** A catch-up looks back a week. */
const EDITED_WITHIN_MS = 4 * DAY;

export function paste(turn) {
  const { dice } = turn;
  const games = dice.pick([['wordle'], ['wordle'], ['wordle'], ['queens'], ['wordle', 'queens']]);
  const stated = games.map((game) => ({
    ...someResult(turn, game),
    bare: games.length === 1 && game === 'wordle' && dice.chance(0.2),
  }));
  say(turn, stated, textOf(stated));
  return `pastes ${describe(stated)} in ${turn.server.name}`;
}

/** The same puzzle as in an earlier message, with the same score or another. */
export function pasteAgain(turn) {
  const earlier = recentPaste(turn)?.stated[0];
  if (!earlier) return undefined;
  const stated = [turn.dice.chance(0.5) ? earlier : rescored(turn, earlier)];
  say(turn, stated, textOf(stated));
  return `pastes ${describe(stated)} again in ${turn.server.name}`;
}

/** The bot's own text, which claims a 1/6 whatever they scored. */
export function boast(turn) {
  const { player, server } = turn;
  const { language, day } = player.lastGame() ?? {};
  const stated = [{ player, game: ownGame(language), day, score: 1 }];
  const isRecent = Math.abs(day - turn.model.todayOf(player, server)) < 2;
  if (!isRecent || !player.playedResult(stated[0])) return undefined;
  say(turn, stated, textOf(stated));
  return `boasts of ${describe(stated)} in ${server.name}`;
}

export function talk(turn) {
  const { dice, model, player, server } = turn;
  const day = model.todayOf(player, server);
  const text = dice.pick([
    `congrats on Queens #${numberOf({ game: 'queens', day })} 0:09 👑`,
    `Wordle ${numberOf({ game: 'wordle', day })} 1/6? How?`,
    'good morning',
  ]);
  say(turn, [], text);
  return `says "${text}" in ${server.name}`;
}

export function pasteInDm(turn) {
  const { model, player } = turn;
  if (player.isOptedOut) return undefined;
  const stated = [{ ...someResult(turn, 'wordle'), day: model.todayOf(player) }];
  turn.seatOf(player).say(textOf(stated));
  model.unshared.replace(model.newMessage(player), stated);
  return `pastes ${describe(stated)} in the DM`;
}

export function edit(turn) {
  const { dice, model, player, server } = turn;
  const message = recentPaste(turn);
  if (!message) return undefined;
  const before = message.stated;
  const day = model.todayOf(player, server) - Math.round((model.now - message.sentAt) / DAY);
  if (before.length === 0) message.stated = [{ ...someResult(turn, 'wordle'), day }];
  else message.stated = dice.chance(0.2) ? [] : before.map((each) => rescored(turn, each));
  const text = textOf(message.stated) || 'never mind';
  turn.seatOf(player, server).edit(turn.posted.get(message), text);
  server.read(message, message.stated, model.now);
  return `edits ${describe(before)} into ${describe(message.stated)} in ${server.name}`;
}

export function deletePaste(turn) {
  const message = recentPaste(turn);
  if (!message) return undefined;
  remove(turn, message);
  return `deletes ${describe(message.stated)} in ${turn.server.name}`;
}

export function deleteCard(turn) {
  const { dice, model, player, server } = turn;
  const isRecent = ({ sentAt }) => model.now - sentAt < EDITED_WITHIN_MS;
  const card = dice.pick(server.cards.filter((each) => each.player === player && isRecent(each)));
  if (!card) return undefined;
  remove(turn, card);
  return `has the card of ${card.line} deleted in ${server.name}`;
}

export async function shareByCommand(turn) {
  const { dice, model, player, server } = turn;
  const pasted = recentPaste(turn)?.stated[0];
  const some = pasted && dice.chance(0.5) ? pasted : someResult(turn, 'wordle');
  const claim = { ...some, bare: false };
  const card = model.newMessage(player);
  const counts = server.share(card, claim, model.todayOf(player, server));
  const seat = turn.seatOf(player, server);
  const result = textOf([claim]).replaceAll('\n', ' ');
  const { message } = await seat.command('wordle share', { result });
  turn.posted.set(card, message);
  await turn.settle();
  const notes = seat
    .messages()
    .filter(({ onlyFor, interaction }) => onlyFor && interaction.id === message.interaction.id);
  expect(notes, 'notes on why a share does not count').toHaveLength(counts ? 0 : 1);
  return `gives ${describe([claim])} to /wordle share in ${server.name}`;
}

function say({ model, player, posted, seatOf, server, whileDown }, stated, text) {
  const message = { ...model.newMessage(player), stated };
  posted.set(message, seatOf(player, server).say(text));
  server.pastes.push(message);
  server.read(message, stated, model.now);
  const linesOf = (each) => server.ledger.claimsOf(each).map(lineOf).join();
  const isRepeat = server.pastes.some(
    (other) => other !== message && linesOf(other) === linesOf(message),
  );
  const counts = server.ledger.results().some((result) => result.message === message);
  message.isOwedCard = server.hasCards && counts && !isRepeat && !whileDown;
}

function remove({ placeOf, posted, server, world }, message) {
  world.discord.deleteMessages(placeOf(server).chat, [posted.get(message)]);
  server.deleteMessage(message);
}

function recentPaste({ dice, model, player, server }) {
  const own = server.pastes.filter(
    (each) =>
      each.player === player &&
      model.now - each.sentAt < EDITED_WITHIN_MS &&
      !each.stated.some(({ game }) => isOwnGame(game)),
  );
  return dice.pick(own);
}

function someResult({ dice, model, player, server }, game) {
  const day = model.todayOf(player, server) + dice.pick(DAYS_OFF);
  return { player, game, day, score: dice.pick(SCORES[game]) };
}

const rescored = ({ dice }, result) => ({ ...result, score: dice.pick(SCORES[result.game]) });

const describe = (stated) =>
  stated.map((each) => lineOf(each) + (each.bare ? ' (bare)' : '')).join(' and ') || 'talk';

function textOf(stated) {
  const texts = stated.map((result) => {
    const { game, score, bare } = result;
    const { name, text } = GAMES[game];
    if (game === 'queens')
      return `Queens #${numberOf(result)} | ${text(score)} 👑\nlnkd.in/queens.`;
    const whole = wordleText(numberOf(result), score === LOSS ? 'X' : score, name);
    return bare ? whole.split('\n')[0] : whole;
  });
  return texts.join('\n\n');
}
