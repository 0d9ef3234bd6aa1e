// Plays a little of each game against the stand-in, and saves the bot's pictures for the README.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startStandIn } from '#playground/stand-in/index';
import type { Seat } from '#playground/stand-in/seat';
import { startBot } from '../src/cli/bot/bot.ts';
import { parseConfig } from '../src/cli/bot/config.ts';
import { createLogger } from '../src/cli/bot/logger.ts';
import { DAY, dayAt } from '../src/core/calendar.ts';
import { BUILT_IN, puzzleNumber } from '../src/core/dailies/index.ts';
import { answers } from '../src/words/lists.ts';

const DAILY_WORD = 'PLANT';
const PLAYERS = ['Badger', 'Puffin', 'Marten', 'Wren', 'Hare', 'Ibis'];
const MISSES = ['⬛🟨⬛⬛⬛', '⬛⬛🟩🟨⬛', '🟨⬛🟩⬛🟩', '⬛🟩🟩⬛🟩', '⬛🟩🟩🟩🟩'];
const GROUPS = ['🟨🟨🟨🟨', '🟩🟩🟩🟩', '🟦🟦🟦🟦', '🟪🟪🟪🟪'];
const MISTAKES = ['🟨🟩🟨🟨', '🟦🟪🟦🟦'];

// A Saturday, so that the week has most of its days.
const offset = Date.parse('2027-03-13T18:00:00Z') - Date.now();
const now = (): number => Date.now() + offset;

const folder = mkdtempSync(join(tmpdir(), 'wordhall-screenshots-'));
const discord = await startStandIn({ botName: 'Wordhall', now });
const server = discord.addServer('Friends');
const channel = discord.addChannel(server, 'general');
const seats = PLAYERS.map((name) => {
  const user = discord.addUser(name);
  discord.addMember(server, user, { role: 'manager' });
  discord.setAvatar(user);
  return discord.as(user, channel);
});
const bot = await startBot({
  config: parseConfig({
    ...discord.variables,
    DATABASE_URL: join(folder, 'screenshots.db'),
  }),
  log: createLogger('warn'),
  now,
  // The day's word is the only thing drawn at random here.
  random: () => answers('en', 5).indexOf(DAILY_WORD),
});

/** Saves the newest picture whose alt text matches, once there is one. */
async function save(name: string, seat: Seat, alt: RegExp): Promise<void> {
  const { data } = await discord.waitFor(() =>
    seat
      .messages()
      .flatMap(({ attachments }) => attachments)
      .findLast((file) => alt.test(file.alt ?? '')),
  );
  writeFileSync(new URL(`../docs/images/${name}`, import.meta.url), data);
}

function sharesOf(player: number, daysAgo: number): string[] {
  const day = dayAt(now(), 'UTC') - daysAgo;
  const number = (game: string): number | null => puzzleNumber({ game: BUILT_IN.get(game), day });
  const luck = (player * 7 + daysAgo * (player + 3)) % 11;
  const guesses = 2 + Math.floor((luck + player) / 4);
  const wordle = [
    `Wordle ${number('wordle')} ${guesses}/6`,
    ...MISSES.slice(0, guesses - 1),
    '🟩🟩🟩🟩🟩',
  ];
  const connections = [
    `Connections\nPuzzle #${number('connections')}`,
    ...MISTAKES.slice(0, luck % 3),
    ...GROUPS,
  ];
  return (player < 4 ? [wordle, connections] : [wordle]).map((lines) => lines.join('\n'));
}

/** Two weeks of results go into the channel's history, for an import to read. */
async function results(asker: Seat): Promise<void> {
  for (let daysAgo = 13; daysAgo >= 0; daysAgo--) {
    for (const [player, seat] of seats.entries()) {
      const at = daysAgo > 0 ? now() - daysAgo * DAY : undefined;
      for (const share of sharesOf(player, daysAgo)) seat.say(share, { at });
    }
  }
  await asker.command('import');
  await discord.waitFor(() => asker.messages().some(({ content }) => content.startsWith('✅')));
  await asker.command('wordle leaderboard');
  await save('leaderboard.png', asker, /Badger/);
  await asker.command('wordle today');
  await save('today.png', asker, /Connections/);
}

async function hangman(host: Seat): Promise<void> {
  await host.submit(await host.command('hangman host'), { word: 'lighthouse' });
  const guessers = seats.filter((seat) => seat !== host);
  for (const [turn, guess] of [...'eaornhmctdi'].entries()) {
    await guessers[turn % guessers.length]?.command('hangman guess', { guess });
  }
  await save('hangman.png', host, /_ I _ H T H O _ _ E/);
}

async function daily(player: Seat): Promise<void> {
  await player.command('wordle play');
  for (const word of ['stare', 'cloud', 'giant']) await player.command('wordle guess', { word });
  await save('daily.png', player, /GIANT/);
}

try {
  const [, seat] = seats;
  if (seat) for (const play of [results, hangman, daily]) await play(seat);
} finally {
  await bot.stop();
  await discord.close();
  rmSync(folder, { recursive: true });
}
