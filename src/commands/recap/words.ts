import { spoiler } from 'discord.js';
import { ownGame } from '../../core/dailies/index.ts';
import { lastPastDay, overEverywhereAt } from '../../core/wordle/daily-clock.ts';
import { timestamp } from '../../discord/markdown.ts';
import type { Messages } from '../../i18n/messages.ts';
import { puzzleTitle } from '../../i18n/scores.ts';
import type { App } from '../../services/app.ts';
import { drawnAnswer } from '../../store/daily-answers.ts';
import type { Server } from '../../store/servers.ts';
import { serverLanguage } from '../kit/context.ts';
import type { PlayedPuzzle } from '../views/day-picture.ts';
import { revealed } from '../views/round-status.ts';

/**
 * A line for the day's word in the server's language, and in each other that it played. While some
 * time zone is still on that day, the line only says when the word will be there.
 */
export async function wordLines(
  app: App,
  t: Messages,
  server: Server,
  { day, puzzles }: { day: number; puzzles: readonly PlayedPuzzle[] },
): Promise<string[]> {
  const { db, lexicon, now } = app;
  const played = puzzles.flatMap(({ game }) => game.ownLanguage ?? []);
  const lines: string[] = [];
  for (const language of new Set([...played, serverLanguage(app, server)])) {
    const word = await drawnAnswer(db, { language, day });
    if (!word) continue;
    const title = puzzleTitle(t, { game: ownGame(language), day });
    if (day > lastPastDay(now())) {
      lines.push(t.recap.wordLater(title, timestamp(overEverywhereAt(day))));
    } else {
      const { written } = await lexicon.meaning(language, word);
      lines.push(t.recap.word(title, spoiler(revealed(word, written))));
    }
  }
  return lines;
}
