import type { Stage } from '#playground/server/stage';
import type { Channel, User } from '#playground/stand-in/model';
import { GUESS_FORM, JOIN } from '../../commands/race/ids.ts';
import type { Random } from '../../core/word-choice.ts';
import { RACE, type RaceRound, wordNumber } from '../../services/rounds/race.ts';
import { findLiveRound } from '../../store/rounds.ts';
import type { Db } from '../../store/tables.ts';
import { answers } from '../../words/lists.ts';
import { guessesAt } from './guesser.ts';

const THINKING_MS = { least: 5000, spread: 8000 };
const SLIPS = 2;

interface Racer {
  readonly user: User;
  /** The round of the word that they are at, and the guesses that they have yet to make in it. */
  roundId?: string;
  guesses: string[];
  guessesAt: number;
}

/** Has the simulated players join each race and play it, by the buttons and forms that anyone has. */
export class Racers {
  readonly #stage: Stage;
  readonly #db: Db;
  readonly #random: Random;
  readonly #byRace = new Map<string, Racer[]>();

  constructor(stage: Stage, db: Db, random: Random) {
    this.#stage = stage;
    this.#db = db;
    this.#random = random;
  }

  async tick(): Promise<void> {
    for (const channel of this.#stage.server.channels) {
      const round = await findLiveRound(this.#db, RACE, channel.id);
      if (!round || round.pending) continue;
      await (wordNumber(round) === 0 ? this.#join(channel, round) : this.#play(channel, round));
    }
  }

  async #join(channel: Channel, { id, messageId, state }: RaceRound): Promise<void> {
    const { discord, simulatedPlayers, simulates } = this.#stage;
    if (!simulates || !messageId || this.#byRace.has(state.raceId)) return;
    this.#byRace.set(
      state.raceId,
      simulatedPlayers.map((user) => ({ user, guesses: [], guessesAt: 0 })),
    );
    await Promise.all(
      simulatedPlayers.map(
        (user) =>
          discord.as(user, channel).clickRaw({ id: messageId }, JOIN.write({ id })).acknowledged,
      ),
    );
  }

  async #play(channel: Channel, { id, language, state, word }: RaceRound): Promise<void> {
    const { discord } = this.#stage;
    const { length } = word;
    const now = discord.settings.now();
    for (const racer of this.#byRace.get(state.raceId) ?? []) {
      const isNewWord = racer.roundId !== id;
      if (!isNewWord && now < racer.guessesAt) continue;
      racer.guessesAt = now + THINKING_MS.least + this.#random(THINKING_MS.spread);
      if (isNewWord) {
        racer.roundId = id;
        racer.guesses = guessesAt(word, answers(language, length), SLIPS, this.#random);
        continue;
      }
      const guess = racer.guesses.shift();
      if (guess)
        await discord
          .as(racer.user, channel)
          .submitRaw(GUESS_FORM.write({ id, length }), { guess });
    }
  }
}
