import { expect } from 'vitest';
import { answers } from '../../src/words/lists.ts';
import { buttonsOf, textOf } from './messages.ts';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Watches the newest round in a channel. The secret comes from the database, as no player has it. */
export async function roundIn(world, channel = world.channel) {
  const row = () =>
    world
      .db()
      .selectFrom('rounds')
      .selectAll()
      .where('channelId', '=', channel.id)
      .orderBy('startedAt', 'desc');
  const { id, word } = await row().executeTakeFirstOrThrow();
  const saved = () => row().where('id', '=', id).executeTakeFirstOrThrow();
  const round = {
    word,
    right: [...new Set(word.match(/\p{L}/gu))],
    wrong: ALPHABET.filter((letter) => !word.includes(letter)),
    async guesses() {
      const moves = await world
        .db()
        .selectFrom('moves')
        .select('guess')
        .where('roundId', '=', id)
        .orderBy('turn')
        .execute();
      return moves.map(({ guess }) => guess);
    },
    /** The board, once it is up to date and holds `text`. */
    async board(text = '') {
      let message;
      await expect
        .poll(async () => {
          const { messageId, redrawAt } = await saved();
          message = world.discord.messages(channel).find((posted) => posted.id === messageId);
          return message && redrawAt === null ? textOf(message) : 'no current board';
        })
        .toSatisfy((shown) => shown !== 'no current board' && shown.includes(text));
      return message;
    },
  };
  await round.board();
  return round;
}

export async function lastGameOf(world, seat) {
  const games = world.db().selectFrom('games').selectAll().where('userId', '=', seat.user.id);
  return games.orderBy('touchedAt', 'desc').executeTakeFirstOrThrow();
}

/** Accepted words that are not the answer. */
export function wrongWords(answer, count, language = 'en') {
  return answers(language, answer.length)
    .filter((word) => word !== answer)
    .slice(0, count);
}

export async function guessByForm(seat, board, word) {
  return seat.submit(await seat.click(board, buttonsOf(board)[0].custom_id), { guess: word });
}

/** For a public board, which answers a form by changing and not through the interaction. */
export async function guessOnBoard(seat, board, word) {
  await seat.submit(await seat.click(board, buttonsOf(board)[0].custom_id), { guess: word })
    .acknowledged;
}

/** Plays today's game to its end, winning on guess `guesses`, and gives the last board. */
export async function playDaily(world, seat, guesses, language = 'en') {
  await seat.command('wordle play', { language });
  const { answer } = await lastGameOf(world, seat);
  let last;
  for (const word of [...wrongWords(answer, guesses - 1, language), answer].slice(0, 6)) {
    last = await seat.command('wordle guess', { word });
  }
  return last.message;
}

/** Checks every public version of every message, every custom id and every log line. */
export function watchForLeaks(world) {
  const seen = new Set();
  world.discord.onChange((channel) => {
    for (const message of channel?.messages.values() ?? []) {
      if (message.author.id !== world.discord.bot.id) continue;
      if (!message.onlyFor) seen.add(textOf(message));
      for (const { custom_id } of buttonsOf(message)) seen.add(custom_id);
      for (const { name } of message.attachments) seen.add(name);
    }
  });
  return (secret) => {
    expect(seen.size).toBeGreaterThan(0);
    // Capitals, as the bot keeps words: in lower case a word may be one of the bot's own.
    const spelled = new RegExp([...secret].join(' ?'));
    const forms = world.discord.requests.map(({ body }) => body?.data?.custom_id ?? '');
    expect([...seen, ...forms, ...world.logs].filter((text) => spelled.test(text))).toEqual([]);
  };
}
