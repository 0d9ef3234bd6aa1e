import type { Person } from '../person.ts';

/** Finds members by the names that a sheet calls them, without regard to case, accents or emoji. */
export class NameIndex {
  readonly #byWholeName = new Map<string, Map<string, Person>>();
  readonly #byFirstWord = new Map<string, Map<string, Person>>();

  add(person: Person): void {
    for (const name of [person.name, person.username]) {
      file(this.#byWholeName, keyOf(name), person);
      file(this.#byFirstWord, wordsOf(name)[0] ?? name, person);
    }
  }

  /**
   * For each name, the one member who has it. Failing that, the one whose name begins with it as a
   * word, unless another of the names is theirs.
   */
  match(names: readonly string[]): (Person | undefined)[] {
    const keys = names.map(keyOf);
    const exact = keys.map((key) => only(this.#byWholeName.get(key)));
    const taken = new Set(exact.map((person) => person?.id));
    return keys.map((key, index) => {
      if (this.#byWholeName.has(key)) return exact[index];
      const person = only(this.#byFirstWord.get(key));
      return taken.has(person?.id) ? undefined : person;
    });
  }
}

/** What to search for: Discord knows `Ann 🦊` and `@ann` by the start of a name only. */
export function firstWordOf(name: string): string {
  return /[\p{L}\p{M}\p{N}]+/u.exec(name)?.[0] ?? name;
}

function file(index: Map<string, Map<string, Person>>, key: string, person: Person): void {
  index.set(key, (index.get(key) ?? new Map()).set(person.id, person));
}

function only(people: ReadonlyMap<string, Person> | undefined): Person | undefined {
  return people?.size === 1 ? [...people.values()][0] : undefined;
}

/** A name without letters or digits is compared as it stands. */
function keyOf(name: string): string {
  return wordsOf(name).join('') || name;
}

function wordsOf(name: string): string[] {
  const bare = name.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase();
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}
