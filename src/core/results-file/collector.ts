import type { Outcome } from '../dailies/model/scoring.ts';
import {
  type ImportedPlayer,
  type ImportedResult,
  MAX_RESULTS,
  type Place,
  type UnreadableCell,
} from './model.ts';

export interface ResultsFile {
  readonly ok: true;
  readonly kind: 'export' | 'sheet';
  readonly count: number;
  readonly games: readonly GameSummary[];
  readonly players: readonly (ImportedPlayer & { readonly count: number })[];
  /** The first `MAX_NAMED` of `unreadableCount`. */
  readonly unreadable: readonly UnreadableCell[];
  readonly unreadableCount: number;
  /** The headings of columns that hold no player's scores, and the first cells of such rows. */
  readonly skipped: readonly Place[];
  /** Read with `resultsIn`. As objects they would stall the thread that receives them. */
  readonly packed: Float64Array;
}

interface GameSummary {
  readonly id: string;
  count: number;
  firstDay: number;
  lastDay: number;
}

const MAX_NAMED = 1000;
const NAMED_LENGTH = 100;
/** Of a packed result: its game, day, player, score and flags. */
const FIELDS = 5;
const FLAG = { won: 1, hard: 2, scored: 4 };

/** In the order of the file, with one for each player and puzzle. */
export function* resultsIn({ packed, games }: ResultsFile): Generator<ImportedResult> {
  for (let at = 0; at < packed.length; at += FIELDS) {
    const [game = 0, day = 0, player = 0, score = 0, flags = 0] = packed.subarray(at, at + FIELDS);
    yield {
      game: games[game]?.id ?? '',
      day,
      player,
      won: (flags & FLAG.won) > 0,
      score: flags & FLAG.scored ? score : null,
      hard: (flags & FLAG.hard) > 0,
    };
  }
}

/** Gathers what a reader finds. */
export class Collector {
  readonly #games: GameSummary[] = [];
  readonly #players = new Map<string, ImportedPlayer & { index: number; count: number }>();
  readonly #outcomes = new Map<string, Outcome>();
  readonly #packed: number[] = [];
  readonly #unreadable: UnreadableCell[] = [];
  readonly #skipped: Place[] = [];
  #unreadableCount = 0;

  get isOverfull(): boolean {
    return this.#outcomes.size > MAX_RESULTS;
  }

  /** `place` is a function, as few cells need one. */
  add(who: ImportedPlayer, result: Omit<ImportedResult, 'player'>, place: () => Place): void {
    const { game: id, day, won, score, hard } = result;
    const name = who.name.slice(0, NAMED_LENGTH).replace(/[\s\p{Cc}]+/gu, ' ');
    const playerKey = who.userId ?? `name ${name.toLowerCase()}`;
    const player = this.#players.get(playerKey) ?? {
      ...who,
      name,
      index: this.#players.size,
      count: 0,
    };
    this.#players.set(playerKey, player);
    const key = `${id} ${day} ${player.index}`;
    const earlier = this.#outcomes.get(key);
    if (earlier) {
      if (earlier.won !== won || earlier.score !== score) this.refuse(place(), 'conflict');
      return;
    }
    this.#outcomes.set(key, { won, score });
    const game = this.#games.find((one) => one.id === id) ?? {
      id,
      count: 0,
      firstDay: day,
      lastDay: day,
    };
    if (game.count++ === 0) this.#games.push(game);
    game.firstDay = Math.min(game.firstDay, day);
    game.lastDay = Math.max(game.lastDay, day);
    player.count++;
    const flags =
      (won ? FLAG.won : 0) | (hard ? FLAG.hard : 0) | (score === null ? 0 : FLAG.scored);
    this.#packed.push(this.#games.indexOf(game), day, player.index, score ?? 0, flags);
  }

  refuse(place: Place, cause: UnreadableCell['cause']): void {
    if (this.#unreadableCount++ < MAX_NAMED) this.#unreadable.push({ ...brief(place), cause });
  }

  skip(place: Place): void {
    if (this.#skipped.length < MAX_NAMED) this.#skipped.push(brief(place));
  }

  file(kind: ResultsFile['kind']): ResultsFile {
    return {
      ok: true,
      kind,
      count: this.#outcomes.size,
      games: this.#games,
      players: [...this.#players.values()].map(({ name, userId, count }) => ({
        name,
        userId,
        count,
      })),
      unreadable: this.#unreadable,
      unreadableCount: this.#unreadableCount,
      skipped: this.#skipped,
      packed: Float64Array.from(this.#packed),
    };
  }
}

function brief(place: Place): Place {
  return { ...place, text: place.text.slice(0, NAMED_LENGTH) };
}
