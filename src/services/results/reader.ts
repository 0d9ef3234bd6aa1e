import { DAY, dayAt, momentOf } from '../../core/calendar.ts';
import {
  ACTIVITY_AUTHOR_ID,
  ACTIVITY_GAME,
  type Catalogue,
  guessingResult,
  type RecapEntry,
  type Result,
  readActivityRecap,
} from '../../core/dailies/index.ts';
import type { Person } from '../../core/person.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { fetchMember, onlyMemberNamed } from '../../discord/members.ts';
import { membersNamed } from '../../store/members.ts';
import { loadPlayer, type Player } from '../../store/players.ts';
import type { Server } from '../../store/servers.ts';
import type { Services } from '../services.ts';
import { timeZoneOf } from '../time-zone.ts';
import type { Catalogues } from './catalogues.ts';
import { verifiedResults } from './played.ts';

/** One result that a message states, and whose it is. */
export interface Statement {
  readonly person: Person;
  readonly result: Result;
  /** If not, it only keeps or corrects what the message has claimed before. */
  readonly mayBeNew: boolean;
}

export interface Reading {
  readonly statements: readonly Statement[];
  /** The scores in a recap whose player could not be found among the server's members. */
  readonly unidentified?: readonly (number | null)[];
  /** Set for a recap of the Activity, whose day the ledger works out from the other recaps. */
  readonly recap?: { readonly streak: number | null; readonly localTime: number };
}

/** A player's own text. What the Activity posts when they press its Share is their paste too. */
export function pasteIn(message: ChatMessage): { person: Person; text: string } | undefined {
  const { author, content, fromBot, answer } = message;
  if (author.id === ACTIVITY_AUTHOR_ID) return content === '' ? answer : undefined;
  return fromBot ? undefined : { person: author, text: content };
}

/** A check with no I/O, run on every message. */
export function holdsResults(catalogues: Catalogues, message: ChatMessage): boolean {
  return gamesStated(catalogues, message).length > 0;
}

/** The game of each result in a message's text, before any is checked against a date or a player. */
function gamesStated(catalogues: Catalogues, message: ChatMessage): string[] {
  const { author, content, guildId, sentAt } = message;
  const paste = pasteIn(message);
  if (!paste) {
    const isRecap = author.id === ACTIVITY_AUTHOR_ID;
    return isRecap ? readActivityRecap(content).entries.map(() => ACTIVITY_GAME) : [];
  }
  const read = catalogues.of(guildId).readAnyDay(paste.text, Math.floor(sentAt / DAY));
  return read.ok ? read.results.map(({ game }) => game.id) : [];
}

type Needs = Pick<Services, 'db' | 'rest'> & { readonly catalogues: Catalogues };

/** Finds the results in a server's messages, and asks Discord about each name only once. */
export class MessageReader {
  readonly server: Server;
  readonly #people = new Map<string, Person | undefined>();
  readonly #services: Needs;

  constructor(services: Needs, server: Server) {
    this.#services = services;
    this.server = server;
  }

  gamesIn(message: ChatMessage): string[] {
    return gamesStated(this.#services.catalogues, message);
  }

  async read(message: ChatMessage): Promise<Reading> {
    const { author, guildId, sentAt } = message;
    const paste = pasteIn(message);
    if (!paste) {
      const isRecap = author.id === ACTIVITY_AUTHOR_ID && guildId;
      return isRecap ? this.#readRecap(message) : { statements: [] };
    }

    const { db } = this.#services;
    const { person, text } = paste;
    const player = await loadPlayer(db, person.id);
    const day = dayAt(sentAt, timeZoneOf(this.server, player));
    const read = this.#catalogue.read(text, day, { withOff: true });
    const results = read.ok ? await verifiedResults(db, person.id, read.results) : [];
    return { statements: results.map((result) => this.#statement(person, player, result)) };
  }

  get #catalogue(): Catalogue {
    return this.#services.catalogues.of(this.server.guildId);
  }

  /** A game that is switched off keeps the results that it has, also when they are read again. */
  #statement(person: Person, { optedOut }: Player, result: Result): Statement {
    return { person, result, mayBeNew: !optedOut && !this.#catalogue.isOff(result.game.id) };
  }

  async #readRecap({ content, mentions, sentAt }: ChatMessage): Promise<Reading> {
    const { streak, entries } = readActivityRecap(content);
    if (entries.length === 0) return { statements: [] };
    const zone = timeZoneOf(this.server);
    const today = dayAt(sentAt, zone);
    const statements = new Map<string, Statement>();
    const unidentified: (number | null)[] = [];
    for (const entry of entries) {
      const person = mentions.find(({ id }) => id === entry.user) ?? (await this.#lookUp(entry));
      if (!person) {
        unidentified.push(entry.guesses);
        continue;
      }
      const player = await loadPlayer(this.#services.db, person.id);
      const result = guessingResult({
        game: this.#catalogue.get(ACTIVITY_GAME),
        day: today - 1,
        guesses: entry.guesses,
      });
      statements.set(person.id, this.#statement(person, player, result));
    }
    // On the day that clocks go back, more than 24 hours can have passed since midnight.
    const localTime = today * DAY + Math.min(sentAt - momentOf(today, zone), DAY - 1);
    return { statements: [...statements.values()], unidentified, recap: { streak, localTime } };
  }

  async #lookUp(entry: RecapEntry): Promise<Person | undefined> {
    const [user, name] = [entry.user, entry.name ?? ''];
    const { db, rest } = this.#services;
    const { guildId } = this.server;
    const key = user ?? `@${name}`;
    if (!this.#people.has(key)) {
      this.#people.set(
        key,
        await (user
          ? fetchMember(rest, guildId, user)
          : onlyMemberNamed(rest, guildId, name, await membersNamed(db, guildId, name))),
      );
    }
    return this.#people.get(key);
  }
}
