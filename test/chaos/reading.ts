import { MESSAGES } from '../../src/i18n/messages.ts';

// Reads the bot's messages as a player does, without the code that wrote them.

const t = MESSAGES.en;

/** Undefined for a message that is no public board. */
export function readBoard(message) {
  const [embed] = message.embeds;
  const [, kind, action, roundId] =
    /^(hangman|together):(\w+):(\d+)/.exec(message.components[0]?.components[0]?.custom_id) ?? [];
  if (!roundId) return undefined;
  const field = (name) => embed.fields.find((field) => field.name === name)?.value ?? '';
  const lines =
    kind === 'hangman'
      ? field(t.hangman.lastMoves).matchAll(/\*\*(\w+)\*\* · (\w+)/g)
      : embed.description.matchAll(/^`(\w+)` (\w+)$/gm);
  return {
    roundId,
    messageId: message.id,
    isOver: action === 'next',
    moves: [...lines].map(([, guess, player]) => ({ guess, player })),
  };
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

export function isApology(message) {
  return message.content === t.general.trouble.failed;
}

/** Whether a reply to a command says that its move, or the start of its round, went through. */
export function confirms(message, guess) {
  return [
    t.rounds.started,
    t.hangman.hit(guess),
    t.hangman.miss(guess),
    t.hangman.solved,
    t.together.played(guess),
  ].includes(message.content);
}
