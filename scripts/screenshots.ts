// Plays a little of each game against the stand-in, and saves the bot's pictures for the README.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startStandIn } from '#playground/stand-in/index';
import type { Message } from '#playground/stand-in/model';
import type { Seat } from '#playground/stand-in/seat';
import { startBot } from '../src/cli/bot/bot.ts';
import { parseConfig } from '../src/cli/bot/config.ts';
import { createLogger } from '../src/cli/bot/logger.ts';
import { DAY, dayAt } from '../src/core/calendar.ts';
import { BUILT_IN, puzzleNumber } from '../src/core/dailies/index.ts';
import { answers } from '../src/words/lists.ts';

const WORD = 'PLANT';
/** What each racer has tried by the time of the picture. */
const RACE_GUESSES = [
  ['stare', 'giant', 'plant'],
  ['crane', 'bland', 'plank'],
  ['audio', 'least', 'chant', 'plant'],
  ['house', 'train'],
];
const PLAYERS = ['Badger', 'Puffin', 'Marten', 'Wren', 'Hare', 'Ibis'];
const MISSES = ['⬛🟨⬛⬛⬛', '⬛⬛🟩🟨⬛', '🟨⬛🟩⬛🟩', '⬛🟩🟩⬛🟩', '⬛🟩🟩🟩🟩'];
const GROUPS = ['🟨🟨🟨🟨', '🟩🟩🟩🟩', '🟦🟦🟦🟦', '🟪🟪🟪🟪'];
const MISTAKES = ['🟨🟩🟨🟨', '🟦🟪🟦🟦'];

// A Saturday, so that the week has most of its days.
const SATURDAY = Date.parse('2027-03-13T18:00:00Z');
const DAYS_PLAYED = 14;
const offset = SATURDAY - (DAYS_PLAYED - 1) * DAY - Date.now();
let skipped = 0;
const now = (): number => Date.now() + offset + skipped;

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
  monotonic: () => performance.now() + skipped,
  // The day's word and the race's are all that is drawn at random here.
  random: () => answers('en', 5).indexOf(WORD),
});

/** The newest message with a picture whose alt text matches, once there is one. */
function showing(seat: Seat, alt: RegExp): Promise<Message> {
  return discord.waitFor(() =>
    seat.messages().findLast(({ attachments }) => alt.test(attachments[0]?.alt ?? '')),
  );
}

async function save(name: string, seat: Seat, alt: RegExp): Promise<void> {
  for (const { data } of (await showing(seat, alt)).attachments) {
    writeFileSync(new URL(`../docs/images/${name}`, import.meta.url), data);
  }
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

/** A season starts, and its first weeks go into the channel's history, for an import to read. */
async function results(asker: Seat): Promise<void> {
  await asker.command('season start', { name: 'Spring Cup', ends: '2027-03-31', game: 'all' });
  skipped = SATURDAY - now();
  for (let daysAgo = DAYS_PLAYED - 1; daysAgo >= 0; daysAgo--) {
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
  await asker.command('season show');
  await save('season.png', asker, /Spring Cup.*Badger/);
}

async function race(starter: Seat): Promise<void> {
  await starter.command('wordle race');
  const racers = seats.slice(0, RACE_GUESSES.length);
  for (const racer of racers) await racer.command('wordle race');
  await starter.click(await showing(starter, /4 players/), 'Start').acknowledged;
  await showing(starter, /Word 1/);
  for (const [place, racer] of racers.entries()) {
    for (const word of RACE_GUESSES[place] ?? []) {
      skipped += 6000;
      await racer.command('wordle guess', { word });
    }
  }
  await save('race.png', starter, /Wren, 2 guesses/);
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
  if (seat) for (const play of [results, hangman, daily, race]) await play(seat);
} finally {
  await bot.stop();
  await discord.close();
  rmSync(folder, { recursive: true });
}
