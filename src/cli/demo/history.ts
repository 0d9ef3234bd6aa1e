import { setTimeout as sleep } from 'node:timers/promises';
import type { Stage } from '#playground/server/stage';
import { DAY, dayAt, MINUTE } from '../../core/calendar.ts';
import { BUILT_IN, puzzleNumber } from '../../core/dailies/index.ts';
import { guessingResult } from '../../core/dailies/result.ts';
import { shareText } from '../../core/dailies/share-text.ts';
import type { Random } from '../../core/word-choice.ts';
import { DAILY_LENGTH } from '../../core/wordle/rules.ts';
import { marksOf, score } from '../../core/wordle/scoring.ts';
import { pendingImports } from '../../store/imports.ts';
import { addSeason } from '../../store/seasons.ts';
import type { Db } from '../../store/tables.ts';
import { answers } from '../../words/lists.ts';
import { guessesAt } from './guesser.ts';

/** All through January the year in review is the last one, which needs some weeks of its own. */
const HISTORY_DAYS = 56;
const SEASON = { daysPlayed: 20, daysLeft: 7 };
const SIMULATED = ['Mink (sim)', 'Wren (sim)', 'Vole (sim)'];
/** One word in this many is known to the players. With all of them, the demo would start slowly. */
const WORDS_APART = 6;
const GROUPS = ['🟨', '🟩', '🟦', '🟪'];
const POLL_MS = 50;

/** Fills a channel with made-up pastes, has the bot import them, and opens a season over them. */
export async function makeUpHistory(stage: Stage, db: Db, random: Random): Promise<void> {
  const { discord, server } = stage;
  const now = discord.settings.now();
  const today = dayAt(now, 'UTC');
  const channel = discord.addChannel(server, 'made-up');
  const simulated = SIMULATED.map((name) => stage.addSimulatedPlayer(name));
  const words = answers('en', DAILY_LENGTH).filter((_, index) => index % WORDS_APART === 0);

  for (let day = today - HISTORY_DAYS; day <= today; day++) {
    const answer = words[random(words.length)] ?? '';
    // A new week or year has a table at once, and today is still the visitor's to play.
    const players = day === today ? simulated : [...simulated, ...stage.players];
    for (const [place, player] of players.entries()) {
      if (day < today && random(10) === 0) continue;
      const slips = 1 + (place % 4);
      const pastes = [
        wordlePaste(day, answer, guessesAt(answer, words, slips, random)),
        ...(place % 2 === 0 ? [connectionsPaste(day, random(slips + 1))] : []),
      ];
      const at = Math.min(now, day * DAY + (8 * 60 + 47 * place) * MINUTE);
      discord.as(player, channel).say(pastes.join('\n\n'), { at });
    }
  }

  await discord.as(stage.players[0], channel).command('import');
  while ((await pendingImports(db)).length > 0) await sleep(POLL_MS);

  // `/season start` cannot start a season in the past.
  const lastDay = today + SEASON.daysLeft;
  await addSeason(db, {
    id: channel.id,
    guildId: server.id,
    channelId: channel.id,
    number: 1,
    edition: 1,
    name: 'Made-up season',
    game: 'wordle',
    firstDay: today - SEASON.daysPlayed,
    lastDay,
    anchorDay: lastDay,
  });
}

function wordlePaste(day: number, answer: string, guesses: readonly string[]): string {
  const result = guessingResult({
    game: BUILT_IN.get('wordle'),
    day,
    guesses: guesses.includes(answer) ? guesses.length : null,
    rows: guesses.map((guess) => marksOf(score(answer, guess))),
  });
  return shareText(result, 'normal');
}

/** The fourth mistake loses the game. */
function connectionsPaste(day: number, mistakes: number): string {
  const missed = GROUPS.slice(0, mistakes).map(
    (odd) => `${odd === '🟪' ? '🟦' : '🟪'}${odd.repeat(3)}`,
  );
  const found = mistakes < GROUPS.length ? GROUPS.map((group) => group.repeat(4)) : [];
  const number = puzzleNumber({ game: BUILT_IN.get('connections'), day });
  return ['Connections', `Puzzle #${number}`, ...missed, ...found].join('\n');
}
