import { dayAt, isoDate } from '../../src/core/calendar.ts';
import { isCard, isReminder, readDayBoard } from './reading.ts';

/** The evidence about what the bot owes without being asked: cards, boards of the day, reminders. */
export async function gatherOwed({ db, discord, ledger, servers, days, clock }, results) {
  const standing = await db.selectFrom('standingMessages').select('pasteId').execute();
  const promised = new Set(standing.map(({ pasteId }) => pasteId));
  const counted = new Set(results.map(({ messageId }) => messageId));
  const cards = servers.flatMap(({ rooms }) => discord.messages(rooms.paste).filter(isCard));
  const today = dayAt(clock.now(), 'UTC');

  return {
    pastes: ledger.pastes.map(({ message, isCalm }) => ({
      id: message.id,
      counts: counted.has(message.id),
      blocksBot: message.author.blocksBot,
      isMarked: discord.latest(message).reactions.includes('✅'),
      // In a storm, a paste may be too old for a card once it is read, or the bot may not reply.
      isOwedCard: isCalm || promised.has(message.id),
      cards: cards.filter(({ replyToId }) => replyToId === message.id).length,
    })),
    dayBoards: servers.flatMap(({ server, rooms }) => {
      const posted = discord.messages(rooms.today).flatMap((board) => readDayBoard(board) ?? []);
      const own = results.filter(({ guildId }) => guildId === server.id);
      return days.map((day) => ({
        name: `${server.name}'s board of ${isoDate(day)}`,
        isOver: day < today,
        hasResults: own.some((result) => result.day === day),
        wordles: own.filter((result) => result.day === day && result.game === 'wordle').length,
        copies: posted.filter(({ date }) => date === isoDate(day)),
      }));
    }),
    reminders: servers.flatMap(({ sleepers }) =>
      sleepers.flatMap(({ user, playsEarly }) => {
        const sent = discord.messages(discord.dm(user)).filter(isReminder);
        return days.map((day) => ({
          name: `${user.name} on ${isoDate(day)}`,
          owed: playsEarly ? 0 : 1,
          copies: sent.filter(({ createdAt }) => dayAt(createdAt, 'UTC') === day).length,
        }));
      }),
    ),
  };
}

export const OWED_INVARIANTS = {
  'every result has its check mark': ({ pastes }) =>
    pastes
      .filter(({ counts, blocksBot, isMarked }) => counts && !blocksBot && !isMarked)
      .map(({ id }) => `Paste ${id} counts and has no check mark`),

  'no card is doubled or missing': ({ pastes }) =>
    pastes
      .filter(({ cards, isOwedCard }) => cards !== (isOwedCard ? 1 : 0))
      .map(({ id, cards }) => `Paste ${id} has ${cards} cards`),

  'each day has one board, with all its results': ({ dayBoards }) =>
    dayBoards.flatMap(({ name, isOver, hasResults, wordles, copies }) => {
      if (copies.length !== (hasResults ? 1 : 0)) return `${name} has ${copies.length} copies`;
      return copies
        .filter((copy) => copy.wordles !== wordles || copy.isOver !== isOver)
        .map((copy) => `${name} shows ${copy.wordles} of ${wordles} Wordles, over: ${copy.isOver}`);
    }),

  'no reminder is doubled, missing or needless': ({ reminders }) =>
    reminders
      .filter(({ owed, copies }) => copies !== owed)
      .map(({ name, owed, copies }) => `${name} got ${copies} reminders, not ${owed}`),
};
