import { expect } from 'vitest';
import { dateOf, dayIn, toldAt } from './model/calendar.ts';
import { isOwnGame, lineOf, ownGame, titleOf } from './model/games.ts';
import { hasCrown, runUpTo } from './model/tables.ts';
import { dayShown, isReminder, readCard, readDay, readRecap } from './reading.ts';
import { answerOf, LANGUAGES } from './stage.ts';

/** Compares all that the bot has posted and keeps up to date with the model. */
export function auditMessages(stage) {
  const { model, placeOf, seatOf, world } = stage;
  for (const server of model.servers) {
    const chat = world.discord.messages(placeOf(server).chat);
    auditCheckMarks(stage, server, chat);
    auditCards(stage, server, chat);
    auditBoards(stage, server, chat);
    auditRecaps(stage, server, chat);
  }
  for (const player of model.players) {
    const reminders = seatOf(player).messages().filter(isReminder);
    expect(reminders.length, `the reminders of ${player.name}`).toBe(player.remindersSent);
  }
}

function auditCheckMarks({ posted }, server, chat) {
  const counting = new Set(server.ledger.results().map(({ message }) => message));
  const marked = server.pastes.filter((paste) => counting.has(paste));
  const typed = chat.filter(({ author, reactions }) => !author.bot && reactions.includes('✅'));
  const tell = ({ id, author }) => `${author.name} ${id}`;
  expect(typed.map(tell), `the ✅ in ${server.name}`).toEqual(
    marked.map((paste) => tell(posted.get(paste))),
  );
}

/** A repeated paste may have a card or not, but a card that is up must be right. */
function auditCards({ posted }, server, chat) {
  const cards = chat.filter((message) => readCard(message).length > 0);
  const results = server.ledger.results();
  const replies = server.pastes.flatMap((paste) => {
    const up = cards.filter(({ replyToId }) => replyToId === posted.get(paste).id);
    const lines = server.ledger.claimsOf(paste).map((claim) => {
      const counting = results.find((each) => each.message === paste && each.game === claim.game);
      return lineOf(counting ?? claim);
    });
    const isExpected = lines.length > 0 && (paste.isOwedCard || up.length > 0);
    expect(up.map(readCard), `a paste's card in ${server.name}`).toEqual(
      isExpected ? [lines.sort()] : [],
    );
    return up;
  });
  expect(
    cards.filter((card) => !replies.includes(card)).flatMap(readCard),
    `the other cards in ${server.name}`,
  ).toEqual(server.cards.map(({ line }) => line));
}

function auditBoards({ model }, server, chat) {
  const up = ofDays(chat, 'board');
  const today = dayIn(model.now, server.zone);
  const days = [...new Set([...server.boardDays, ...up.map(({ day }) => day)])];
  for (const day of days.filter((each) => each < today && server.resultsOn(each).length === 0)) {
    server.boardDays.delete(day);
    days.splice(days.indexOf(day), 1);
  }
  expect(
    up.map(({ day, message }) => [dateOf(day), readDay(message)]),
    `the boards in ${server.name}`,
  ).toEqual(days.sort().map((day) => [dateOf(day), server.resultsOn(day).map(lineOf).sort()]));
}

function auditRecaps({ model }, server, chat) {
  const up = ofDays(chat, 'recap');
  const owed = [...server.recaps].filter(([, { isUp }]) => isUp).map(([day]) => dateOf(day));
  expect(
    up.map(({ day }) => dateOf(day)),
    `the recaps in ${server.name}`,
  ).toEqual(owed);

  const names = model.players.map(({ name }) => name);
  const playedDays = server.ledger.results().map(({ day }) => day);
  for (const { day, message } of up) {
    const about = `the recap of ${dateOf(day)} in ${server.name}`;
    const results = server.resultsOn(day);
    const { words, ...facts } = readRecap(message, names);
    expect(facts, about).toEqual({
      results: results.map(lineOf).sort(),
      winners: results
        .filter((result) => hasCrown(result, results))
        .map((result) => `${titleOf(result)}: ${result.player.name}`)
        .sort(),
      streak: results.length > 0 ? runUpTo(playedDays, day) : 0,
      podiums: server.podiumsOf(day),
    });
    const games = [
      ownGame(server.language ?? 'en'),
      ...results.map(({ game }) => game).filter(isOwnGame),
    ];
    const isTold = model.now >= toldAt(day) && results.length > 0;
    const told = LANGUAGES.filter((language) => isTold && games.includes(ownGame(language)));
    expect(words.sort(), `the words in ${about}`).toEqual(
      told
        .map((language) => [titleOf({ game: ownGame(language), day }), answerOf({ language, day })])
        .sort(),
    );
  }
}

function ofDays(chat, kind) {
  return chat
    .map((message) => ({ message, day: dayShown(message, kind) }))
    .filter(({ day }) => day)
    .sort((a, b) => a.day - b.day);
}
