import type { StandIn } from '../../playground/stand-in/index.ts';
import type { Message } from '../../playground/stand-in/model.ts';
import type { Seat } from '../../playground/stand-in/seat.ts';
import type { Db } from '../../src/store/tables.ts';
import { random, timed, times, WORDS } from './load.ts';

export interface Race {
  readonly discord: StandIn;
  /** To look up the secret words in. */
  readonly db: Db;
  /** All in one channel. The first starts the race. */
  readonly seats: readonly Seat[];
  readonly words: number;
  /** Waits before each guess. */
  think(): Promise<unknown>;
  onAnswer?(milliseconds: number): void;
  /** How long the public picture took to show a win. */
  onWinShown?(milliseconds: number): void;
}

const PATIENCE_MS = 120_000;

const altOf = (message?: Message): string => message?.attachments[0]?.alt ?? '';

/** Plays a race from its lobby to its podium. Everyone solves every word, after a few misses. */
export async function playRace(race: Race): Promise<void> {
  const { discord, db, seats, words } = race;
  const [host, ...guests] = seats;
  const newest = (): Message | undefined => discord.messages(host.channel).at(-1);
  const showing = (pattern: RegExp): Promise<Message> =>
    discord.waitFor(() => pattern.test(altOf(newest())) && newest(), PATIENCE_MS);

  async function solve(seat: Seat, word: string): Promise<void> {
    const misses = times(1 + random.below(5), () => random.pick(WORDS));
    let board: Message | undefined;
    for (const guess of new Set([...misses.filter((miss) => miss !== word), word])) {
      await race.think();
      const form = await seat.click(board ?? (await showing(/Solved by/)), 'Guess');
      const answerMs = await timed(async () => {
        board = (await seat.submit(form, { guess })).message;
      });
      if (!altOf(board).includes(guess)) throw new Error(`${guess} is not on the player's board`);
      race.onAnswer?.(answerMs);
    }
  }

  await host.command('wordle race', { rounds: words, seconds: 120 });
  const lobby = await showing(/1 player/);
  for (const seat of guests) await seat.click(lobby, 'Join').acknowledged;
  await host.click(await showing(new RegExp(`${seats.length} players`)), 'Start').acknowledged;
  for (let number = 1; number <= words; number++) {
    const field = new RegExp(`^Word ${number} of \\d+; Solved by (\\d+)`);
    // After the last win comes another picture.
    const winsShown = (): number => Number(field.exec(altOf(newest()))?.[1] ?? seats.length);
    await showing(field);
    const { word } = await db
      .selectFrom('rounds')
      .select('word')
      .where('channelId', '=', host.channel.id)
      .where('ending', 'is', null)
      .executeTakeFirstOrThrow();
    let wins = 0;
    await Promise.all(
      seats.map(async (seat) => {
        await solve(seat, word);
        const count = ++wins;
        const behindMs = await timed(() =>
          discord.waitFor(() => winsShown() >= count, PATIENCE_MS),
        );
        race.onWinShown?.(behindMs);
      }),
    );
  }
  await showing(/^Wordle race; 1\. /);
}
