import { gameFrom, readerOf } from './forms/index.ts';
import { BUILT_IN_GAMES } from './list.ts';
import type { Form, GameDefinition } from './model/definition.ts';
import type { DailyGame, ReadingRefusal } from './model/game.ts';
import { isCurrent } from './puzzles.ts';
import type { Result } from './result.ts';
import { type GameReader, readSections } from './sections.ts';
import { plainText, withoutQuoteMarks, withoutQuotes } from './text/markup.ts';
import { escaped } from './text/template.ts';

export type PasteRefusal = ReadingRefusal | 'no-header' | 'quoted' | 'not-current';
export type Paste<Refusal = PasteRefusal> =
  | { readonly ok: true; readonly results: readonly [Result, ...Result[]] }
  | { readonly ok: false; readonly code: Refusal };

/** What a server has changed about one game, built in or taught. */
export interface GameChanges {
  readonly name?: string;
  readonly off?: boolean;
  /** Tried after the game's own forms. */
  readonly forms?: readonly Form[];
}

/** A server's own part of its catalogue, as plain JSON. */
export interface ServerGames {
  readonly taught?: readonly GameDefinition[];
  /** By game id. */
  readonly changes?: Readonly<Record<string, GameChanges>>;
  /** Taught games that are gone. Only `get` knows them, for whatever still refers to one. */
  readonly forgotten?: readonly GameDefinition[];
}

interface ReadOptions {
  /** Also gives the results of games that are switched off. */
  readonly withOff?: boolean;
}

const DIGIT_OR_EMOJI = /[\d\u25a0-\u2b55\ud83c-\ud83e]/;
const UNTRACKED_REPLAY = /\b(?:archive|unlimited|practice)\b.{0,40}(?:\d\/\d|quordle)/i;
const UNTRACKED_GAME = /dle.{0,40}(?<!\d)\d{1,6}[ *_:,—–-]{1,12}[\dx]\/\d(?!\d*\/)/i;
const NO_HEADER = { ok: false, code: 'no-header' } as const;

/** The games of one server, and the reader of its messages. It never changes: make a new one. */
export class Catalogue {
  /** The built-in games and then the taught ones, those that are switched off too. */
  readonly games: readonly DailyGame[];
  /** What it was made from, which can be copied to another thread. */
  readonly own: ServerGames;
  readonly #off: ReadonlySet<string>;
  readonly #byId: ReadonlyMap<string, DailyGame>;
  readonly #forgotten: readonly DailyGame[];
  readonly #keyword: RegExp;
  readonly #readersByKeyword: ReadonlyMap<string, readonly GameReader[]>;

  constructor(own: ServerGames = {}, builtIn: readonly DailyGame[] = BUILT_IN_GAMES) {
    const { taught = [], forgotten = [], changes = {} } = own;
    this.own = own;
    this.games = [...builtIn, ...taught.map(gameFrom)].map((game) =>
      changed(game, changes[game.id]),
    );
    this.#byId = new Map(this.games.map((game) => [game.id, game]));
    this.#forgotten = forgotten.map(gameFrom);
    this.#off = new Set(Object.keys(changes).filter((id) => changes[id]?.off));

    // A game that is off keeps its readers, as its heading still ends the share above it.
    const readers = this.games.flatMap((game) => game.readers.map((reader) => ({ game, reader })));
    const keywords = [...new Set(readers.flatMap(({ reader }) => reader.keywords))];
    const longestFirst = keywords.sort((a, b) => b.length - a.length);
    this.#keyword = new RegExp(longestFirst.map(escaped).join('|'), 'gi');
    // A match hides the keywords inside it, so it stands for those too.
    const keyed = readers.map((one) => ({
      one,
      keys: one.reader.keywords.map((word) => word.toUpperCase()),
    }));
    this.#readersByKeyword = new Map(
      keywords
        .map((word) => word.toUpperCase())
        .map((word) => [
          word,
          keyed.filter(({ keys }) => keys.some((key) => word.includes(key))).map(({ one }) => one),
        ]),
    );
  }

  game(id: string): DailyGame | undefined {
    return this.#byId.get(id);
  }

  /** For an id that is stored with a result, whose game has to be there. */
  get(id: string): DailyGame {
    const game = this.game(id) ?? this.#forgotten.find((gone) => gone.id === id);
    if (!game) throw new Error(`The catalogue has no game ${id}`);
    return game;
  }

  isTaught(id: string): boolean {
    return this.own.taught?.some((definition) => definition.id === id) ?? false;
  }

  isOff(id: string): boolean {
    return this.#off.has(id);
  }

  /** The results in a message that were current on the day it was sent, or why there is none. */
  read(message: string, sentDay: number, options?: ReadOptions): Paste {
    const paste = this.readAnyDay(message, sentDay, options);
    if (!paste.ok) return paste;
    const [first, ...rest] = paste.results.filter((result) => isCurrent(result, sentDay));
    return first ? { ok: true, results: [first, ...rest] } : { ok: false, code: 'not-current' };
  }

  /** As `read`, with old puzzles too. `sentDay` dates a share that names no day, or no year. */
  readAnyDay(
    message: string,
    sentDay: number,
    options?: ReadOptions,
  ): Paste<Exclude<PasteRefusal, 'not-current'>> {
    // Nearly all chat ends here.
    if (!DIGIT_OR_EMOJI.test(message) || message.search(this.#keyword) < 0) return NO_HEADER;
    const text = plainText(message);
    const own = withoutQuotes(text);
    const readings = this.#readingsOf(own, sentDay).map((reading) =>
      isResult(reading) && !options?.withOff && this.isOff(reading.game.id)
        ? 'other-game'
        : reading,
    );
    const [first, ...rest] = lastOfEachPuzzle(readings.filter(isResult));
    if (first) return { ok: true, results: [first, ...rest] };

    const refusal = readings.find((reading) => typeof reading === 'string');
    if (refusal) return { ok: false, code: refusal };
    if (own !== text && this.#readingsOf(withoutQuoteMarks(text), sentDay).some(isResult))
      return { ok: false, code: 'quoted' };
    if (UNTRACKED_REPLAY.test(own)) return { ok: false, code: 'not-daily' };
    return UNTRACKED_GAME.test(own) ? { ok: false, code: 'other-game' } : NO_HEADER;
  }

  #readingsOf(text: string, sentDay: number): (Result | ReadingRefusal)[] {
    const readers = new Set<GameReader>();
    for (const word of text.match(this.#keyword) ?? []) {
      for (const reader of this.#readersByKeyword.get(word.toUpperCase()) ?? [])
        readers.add(reader);
    }
    return readSections(text, readers, sentDay);
  }
}

function changed(game: DailyGame, changes: GameChanges | undefined): DailyGame {
  if (!changes) return game;
  const added = (changes.forms ?? []).map((form) => readerOf(form, game.scoring));
  return { ...game, name: changes.name ?? game.name, readers: [...game.readers, ...added] };
}

/** A message claims a puzzle once: by its last full share text, or else by its last bare score. */
function lastOfEachPuzzle(results: readonly Result[]): Result[] {
  const chosen = new Map<string, Result>();
  for (const result of results) {
    const puzzle = `${result.game.id} ${result.day}`;
    if (!result.bare || chosen.get(puzzle)?.bare !== false) chosen.set(puzzle, result);
  }
  return [...chosen.values()];
}

function isResult(reading: Result | ReadingRefusal): reading is Result {
  return typeof reading !== 'string';
}
