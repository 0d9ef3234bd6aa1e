import { MINUTE } from '../../core/calendar.ts';
import type { Person } from '../../core/person.ts';
import type { ResultsFile } from '../../core/results-file/collector.ts';
import { firstWordOf, NameIndex } from '../../core/results-file/names.ts';
import { fetchMember, searchMembers } from '../../discord/members.ts';
import { inTurns } from '../../runtime/in-turns.ts';
import { hasErasedData } from '../../store/ledger/readings.ts';
import { knownMembers } from '../../store/members.ts';
import { loadPlayer } from '../../store/players.ts';
import type { Context } from '../kit/context.ts';

/** Discord is asked about one name at a time, for as long as a manager can be kept waiting. */
const LOOK_UP_WITHIN_MS = 5 * MINUTE;

/** A name in a file, and whose results its results are. */
export interface Name {
  /** A place in `ResultsFile.players`. */
  readonly player: number;
  readonly text: string;
  readonly count: number;
  readonly person?: Person | undefined;
  /** An `erased` person has deleted their data. Once a manager picks them, they are `broughtBack`. */
  readonly status: 'matched' | 'broughtBack' | 'unknown' | 'erased' | 'optedOut' | 'leftOut';
}

/** Those that need the manager's attention come first. */
export async function matchNames(context: Context, { players }: ResultsFile): Promise<Name[]> {
  const { longReads, monotonic, person: manager, rest, server, tasks } = context;
  const { guildId } = server;
  const known = await knownMembers(await longReads.for({ guildId }), guildId);
  const members = new Map([...known, manager].map((person) => [person.id, person]));

  const until = monotonic() + LOOK_UP_WITHIN_MS;
  for (const { name, userId } of players) {
    if (monotonic() > until || tasks.stopping) break;
    if (userId && members.has(userId)) continue;
    const found = userId
      ? [await fetchMember(rest, guildId, userId)]
      : await searchMembers(rest, guildId, firstWordOf(name));
    for (const person of found) if (person) members.set(person.id, person);
  }

  const index = new NameIndex();
  for (const person of members.values()) index.add(person);
  const byName = index.match(players.map(({ name }) => name));
  const names: Name[] = [];
  for await (const [player, { name, userId, count }] of inTurns(players.entries())) {
    // An id that is no member's is someone else, whatever they are called.
    const person = userId ? members.get(userId) : byName[player];
    const status = await statusOf(context, person);
    names.push({ player, text: name || (userId ?? ''), count, person, status });
  }
  return names.sort((a, b) => Number(a.status === 'matched') - Number(b.status === 'matched'));
}

/** Picking someone who has deleted their data brings them back. An opt-out holds. */
export async function picked(context: Context, name: Name, person: Person): Promise<Name> {
  const status = await statusOf(context, person);
  return { ...name, person, status: status === 'erased' ? 'broughtBack' : status };
}

export function isTaken({ status }: Name): boolean {
  return status === 'matched' || status === 'broughtBack';
}

/** Someone can opt out, or delete their data, while a preview is open. */
export async function isStillTaken(context: Context, name: Name): Promise<boolean> {
  const expected = name.status === 'broughtBack' ? 'erased' : 'matched';
  return (await statusOf(context, name.person)) === expected;
}

async function statusOf({ db }: Context, person: Person | undefined): Promise<Name['status']> {
  if (!person) return 'unknown';
  if ((await loadPlayer(db, person.id)).optedOut) return 'optedOut';
  return (await hasErasedData(db, person.id)) ? 'erased' : 'matched';
}
