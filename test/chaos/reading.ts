import { MESSAGES } from '../../src/i18n/messages.ts';

// Reads the bot's messages as a player does, without the code that wrote them.

const t = MESSAGES.en;
const MOVES = { hangman: /[✅❌] \*\*(\w+)\*\* (\w+)/gu, together: /^`(\w+)` (\w+)$/gm };

/** Undefined for a message that is no public board, or a board that has shrunk to a line. */
export function readBoard(message) {
  const customId = message.components[0]?.components[0]?.custom_id;
  const [, kind, action, roundId] =
    /^(hangman|together|challenge|race):(\w+):([\w-]+)/.exec(customId) ?? [];
  if (!roundId || message.onlyFor) return undefined;
  const lines = MOVES[kind] ? (message.embeds[0].description ?? '').matchAll(MOVES[kind]) : [];
  return {
    roundId,
    messageId: message.id,
    action,
    isOver: !['guess', 'play', 'join'].includes(action),
    podium: message.attachments.find(({ name }) => name === 'podium.png')?.alt,
    moves: [...lines].map(([, guess, player]) => ({ guess, player })),
  };
}

/** A board without buttons does not say whose it is, so that has to be known. */
export function readShrunkBoard(message, roundId) {
  if (!message || message.components.length > 0) return undefined;
  return { roundId, messageId: message.id, isOver: true, moves: [] };
}

/** The words on a private board, from its alt text. */
export function readRows(message) {
  const rows = message.attachments[0]?.alt.matchAll(/Row \d: ([A-Z]+)/g) ?? [];
  return [...rows].map(([, word]) => word);
}

/** The date that a recap is about. Undefined for any other message. */
export function readRecap(message) {
  return /recap-([\d-]+)\.png/.exec(message.embeds[0]?.image?.url)?.[1];
}

/** Undefined for a message that is no board of the day. */
export function readDayBoard({ attachments: [picture], embeds }) {
  const date = /^board-([\d-]+)\.png$/.exec(picture?.name)?.[1];
  if (!date) return undefined;
  // A crowd is told as a distribution, and a smaller group by name.
  const [, spread, names = ''] = /Wordle [\d,]+(?: \((.*?)\))?: ([^.]*)/.exec(picture.alt) ?? [];
  const counts = spread?.match(/\d+(?= ×)/g).map(Number) ?? names.match(/\/6/g)?.map(() => 1) ?? [];
  const wordles = counts.reduce((total, count) => total + count, 0);
  return { date, wordles, isOver: embeds[0].description === t.today.over };
}

export function isCard({ attachments }) {
  return attachments.some(({ name }) => name.startsWith('result'));
}

export function isReminder({ content }) {
  return content === t.reminders.reminder;
}

/** What the bot's answer says of a move: accepted, refused or failed. */
export function verdictOf(message, guess) {
  if (message.content === t.general.trouble.failed) return 'failed';
  return confirms(message, guess) ? 'accepted' : 'refused';
}

/** Whether a private reply says that a move, a setting or the start of a round went through. */
function confirms(message, guess) {
  const lines = (message.content || (message.embeds[0]?.description ?? '')).split('\n');
  return [
    t.rounds.started,
    t.challenge.set,
    t.race.opened,
    t.settings.saved,
    t.hangman.hit(guess),
    t.hangman.miss(guess),
    t.hangman.solved,
    t.together.played(guess),
  ].some((confirmation) => lines.some((line) => line.startsWith(confirmation)));
}
