import { DAY, dayAt, momentOf } from '../../core/calendar.ts';
import {
  ACTIVITY_AUTHOR_ID,
  BUILT_IN,
  guessingResult,
  type RecapEntry,
  type Result,
  readActivityRecap,
} from '../../core/dailies/index.ts';
import type { Person } from '../../core/person.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import { fetchMember, onlyMemberNamed } from '../../discord/members.ts';
import { membersNamed } from '../../store/members.ts';
import { loadPlayer } from '../../store/players.ts';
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

/** A check with no I/O, run on every message. */
export function holdsResults(catalogues: Catalogues, message: ChatMessage): boolean {
  return countResults(catalogues, message) > 0;
}

/** How many results a message's text holds, before any is checked against a date or a player. */
function countResults(
  catalogues: Catalogues,
  { author, fromBot, content, guildId, sentAt }: ChatMessage,
): number {
  if (author.id === ACTIVITY_AUTHOR_ID) return readActivityRecap(content).entries.length;
  const paste = fromBot
    ? undefined
    : catalogues.of(guildId).readAnyDay(content, Math.floor(sentAt / DAY));
  return paste?.ok ? paste.results.length : 0;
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

  count(message: ChatMessage): number {
    return countResults(this.#services.catalogues, message);
  }

  async read(message: ChatMessage): Promise<Reading> {
    const { author: person, content, fromBot, guildId, sentAt } = message;
    if (person.id === ACTIVITY_AUTHOR_ID && guildId) return this.#readRecap(message);
    if (fromBot) return { statements: [] };

    const { catalogues, db } = this.#services;
    const player = await loadPlayer(db, person.id);
    const paste = catalogues
      .of(guildId)
      .read(content, dayAt(sentAt, timeZoneOf(this.server, player)));
    const results = paste.ok ? await verifiedResults(db, person.id, paste.results) : [];
    const mayBeNew = !player.optedOut;
    return { statements: results.map((result) => ({ person, result, mayBeNew })) };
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
      const { optedOut } = await loadPlayer(this.#services.db, person.id);
      const result = guessingResult({
        game: BUILT_IN.get('wordle'),
        day: today - 1,
        guesses: entry.guesses,
      });
      statements.set(person.id, { person, result, mayBeNew: !optedOut });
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
