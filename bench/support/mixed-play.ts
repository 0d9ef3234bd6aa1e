import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StandIn } from '../../playground/stand-in/index.ts';
import type { PendingAnswer } from '../../playground/stand-in/interactions.ts';
import type { Seat } from '../../playground/stand-in/seat.ts';
import { dayAt } from '../../src/core/calendar.ts';
import { BUILT_IN, puzzleNumber } from '../../src/core/dailies/index.ts';
import { WORD_LANGUAGES } from '../../src/core/languages/index.ts';
import { definitionOf, learn } from '../../src/core/teaching/index.ts';
import { MESSAGES } from '../../src/i18n/messages.ts';
import { saveServerGame } from '../../src/store/catalogue.ts';
import { openDatabase } from '../../src/store/database.ts';
import { saveRecapSchedule } from '../../src/store/recaps.ts';
import { changeServer } from '../../src/store/servers.ts';
import { answers } from '../../src/words/lists.ts';
import { AVATAR } from './avatar.ts';
import { addHangmanScores, addMembers, addResults } from './history.ts';
import { askGrid, picture, random, times } from './load.ts';
import { scratchFolder } from './stage.ts';

const HISTORY_DAYS = 30;
const TODAY = dayAt(Date.now(), 'UTC');
const TAUGHT = ['Orbit', 'Flume', 'Vault'];
const WORDS = WORD_LANGUAGES.map((language) => ({ language, words: answers(language, 5) }));

/**
 * A new SQLite file in which everyone has an avatar and a month of results. Every server has cards
 * on and a recap due.
 */
export async function databaseWithHistory(
  discord: StandIn,
  seats: readonly Seat[],
): Promise<string> {
  const path = join(scratchFolder(), 'wordhall.db');
  const db = await openDatabase({ kind: 'sqlite', path });
  const members = seats.map(({ user, channel }) => {
    discord.setAvatar(user, { data: AVATAR });
    const avatar = `/avatars/${user.id}/${user.avatar}.png`;
    return { guildId: channel.server.id, userId: user.id, avatar };
  });
  await addMembers(db, members);
  await addResults(db, HISTORY_DAYS);
  await addHangmanScores(db, HISTORY_DAYS);
  for (const [guildId, channelId] of new Map(
    seats.map(({ channel }) => [channel.server.id, channel.id]),
  )) {
    await changeServer(db, guildId, { cards: 1 });
    await saveRecapSchedule(db, { guildId, channelId, hour: 0, dueAt: Date.now() });
  }
  await db.destroy();
  return path;
}

/** Gives the servers of these seats the languages in turn, and teaches each of them three games. */
export async function varyServers(path: string, seats: readonly Seat[]): Promise<void> {
  const db = await openDatabase({ kind: 'sqlite', path });
  const guildIds = new Set(seats.map(({ channel }) => channel.server.id));
  for (const [index, guildId] of [...guildIds].entries()) {
    await changeServer(db, guildId, { language: WORD_LANGUAGES[index % WORD_LANGUAGES.length] });
    for (const name of TAUGHT) {
      const lesson = learn({ text: taughtPaste(name), sentDay: TODAY });
      if (!lesson.ok) throw new Error(`${name} cannot be taught`);
      const game = definitionOf(lesson, lesson.candidates[0], { id: `${name}-${guildId}` });
      await saveServerGame(db, { guildId, id: game.id, definition: JSON.stringify(game) });
    }
  }
  await db.destroy();
}

function taughtPaste(name: string): string {
  return `${name} #400\nScore: ${100 + random.below(800)}\n🟣🟣⚪🟣⚪`;
}

/** The tests' sample results, renumbered to today's puzzles. */
function todaysPastes(): string[] {
  const cases = new URL('../../test/core/dailies/cases/games.jsonl', import.meta.url);
  return readFileSync(cases, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ expect }) => expect?.number)
    .map(({ text, expect: { game, number } }) =>
      text.replace(String(number), String(puzzleNumber({ game: BUILT_IN.get(game), day: TODAY }))),
    )
    .filter((text) => BUILT_IN.read(text, TODAY).ok);
}

const PASTES = todaysPastes();

function rivalOf({ user, channel }: Seat): object {
  const people = [...channel.server.members.values()].map((member) => member.user);
  return random.pick(people.filter((other) => other !== user && !other.bot));
}

/** The commands that answer with a picture of names, faces or charts. */
export const CHART_COMMANDS: Record<string, (seat: Seat) => PendingAnswer> = {
  leaderboard: (seat) => seat.command('wordle leaderboard'),
  'hangman leaderboard': (seat) => seat.command('hangman leaderboard'),
  stats: (seat) => seat.command('wordle stats'),
  versus: (seat) => seat.command('wordle versus', { player: rivalOf(seat) }),
};

async function playAlone(seat: Seat): Promise<void> {
  const { language, words } = random.pick(WORDS);
  await picture(seat.command('wordle practice', { language }));
  for (const word of times(2, () => random.pick(words)))
    await seat.command('wordle guess', { word });
}

async function analyse(seat: Seat): Promise<void> {
  const { language, words } = random.pick(WORDS);
  const guesses = [...new Set(times(4, () => random.pick(words)))];
  const game = { answer: guesses.at(-1), guesses: guesses.join(' '), language };
  await picture(seat.submit(await seat.command('wordle coach'), game));
}

/** Plays one word of a match to its end. The next word starts by itself, for a later visit. */
export async function playMatchWord(seat: Seat): Promise<void> {
  await seat.command('hangman start', { rounds: 2 });
  for (const guess of 'EARIOTNSLCUDPMHGBFYWKVXZJQ') {
    const { message } = await seat.command('hangman guess', { guess });
    if (message.content === MESSAGES.en.hangman.noRound) return;
  }
}

/** What a player may do next, each with its share of the mix. */
const ACTIVITIES: readonly [number, (seat: Seat) => unknown][] = [
  [300, (seat) => picture(askGrid(seat))],
  [150, (seat) => picture(askGrid(seat, 6, 5, { size: 20 + random.below(100) }))],
  [1, (seat) => picture(askGrid(seat, 1, 1, { size: 2000 - random.below(50) }))],
  [300, playAlone],
  [40, (seat) => seat.say(random.pick(PASTES))],
  [10, (seat) => seat.say(taughtPaste(random.pick(TAUGHT)))],
  [40, (seat) => picture(random.pick(Object.values(CHART_COMMANDS))(seat))],
  [10, analyse],
  [5, (seat) => seat.command('wordle today')],
];
const MIX = ACTIVITIES.flatMap(([share, activity]) => times(share, () => activity));

export async function playSomething(seat: Seat): Promise<void> {
  await random.pick(MIX)(seat);
}
