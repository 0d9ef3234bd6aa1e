import { lines, npmFile } from './sources.ts';

/** A line of a Hunspell dictionary: a word, and the names of the rules that apply to it. */
export interface Stem {
  readonly word: string;
  readonly flags: readonly string[];
}

interface Affix {
  readonly isPrefix: boolean;
  readonly strip: number;
  readonly add: string;
  readonly condition: RegExp;
  /** The rules that apply to the result in turn. */
  readonly flags: readonly string[];
}

export interface Hunspell {
  readonly stems: readonly Stem[];
  /** The stem, and each word that its rules make of it. */
  formsOf(stem: Stem): Stem[];
}

/** Reads a `dictionary-*` package. Rules that add a hyphen or an apostrophe are passed over. */
export function hunspell(npmPackage: string): Hunspell {
  const rules = npmFile(`${npmPackage}/index.aff`).toString();
  const flag = /^FLAG long/m.test(rules) ? /../g : /./gu;
  const forbidden = /^FORBIDDENWORD (\S+)/m.exec(rules)?.[1] ?? '';
  const stemOf = (entry: string): Stem => {
    const [word = '', flags = ''] = entry.trim().split('/');
    return { word, flags: flags.match(flag) ?? [] };
  };

  const affixes = new Map<string, Affix[]>();
  for (const line of lines(rules)) {
    const [kind, name = '', strip = '', added = '', condition] = line.split(/\s+/);
    const { word: add, flags } = stemOf(added);
    if (!/^[PS]FX$/.test(kind ?? '') || !condition || !/^(0|\p{Ll}+)$/u.test(add)) continue;
    const isPrefix = kind === 'PFX';
    const named = affixes.get(name) ?? [];
    named.push({
      isPrefix,
      strip: strip === '0' ? 0 : strip.length,
      add: add === '0' ? '' : add,
      condition: new RegExp(isPrefix ? `^${condition}` : `${condition}$`),
      flags,
    });
    affixes.set(name, named);
  }

  const applied = ({ word, flags }: Stem, isPrefix: boolean): Stem[] =>
    flags
      .flatMap((name) => affixes.get(name) ?? [])
      .filter((affix) => affix.isPrefix === isPrefix && affix.condition.test(word))
      .map(({ strip, add, flags }) => ({
        word: isPrefix ? add + word.slice(strip) : word.slice(0, word.length - strip) + add,
        flags,
      }));

  return {
    stems: lines(npmFile(`${npmPackage}/index.dic`))
      .map(stemOf)
      .filter(({ word, flags }) => /^\p{Ll}{1,14}$/u.test(word) && !flags.includes(forbidden)),
    formsOf(stem) {
      const prefixed = applied(stem, true).map(({ word }) => ({ word, flags: stem.flags }));
      return [stem, ...prefixed].flatMap((root) => {
        const once = applied(root, false);
        return [root, ...once, ...once.flatMap((form) => applied(form, false))];
      });
    },
  };
}
