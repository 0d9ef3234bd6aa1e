import { hunspell } from './hunspell.ts';
import type { Vocabulary } from './sources.ts';
import { usageOf, vocabularyByUsage } from './usage.ts';

/** No longer word is a guess, and the dictionary makes millions of them. */
const LONGEST_UNUSED = 8;

export function portuguese(): Vocabulary {
  const usage = usageOf('portuguese', 'pt-br');
  const isUsed = (word: string): boolean => usage.corporaWith(word) > 0;
  const { stems, formsOf } = hunspell('dictionary-pt');
  const forms = stems.flatMap((stem) =>
    formsOf(stem)
      .map(({ word }) => word)
      .filter((word) => word.length <= LONGEST_UNUSED || isUsed(word)),
  );
  const listed = stems.map(({ word }) => word);
  // The dictionary leaves out a noun that a verb's rules make too, as livrar does livro.
  const nouns = forms.filter(
    (word) => /[aeo]$/.test(word) && !/[ai]d[ao]$/.test(word) && usage.corporaWith(`${word}s`) >= 2,
  );
  const isPlural = (word: string): boolean => word.endsWith('s') && isUsed(word.slice(0, -1));
  return vocabularyByUsage(
    'pt',
    {
      forms: [...new Set([...listed, ...forms])],
      bases: [...listed, ...nouns].filter((word) => !isPlural(word)),
      notices: ['dictionary-pt/license'],
    },
    usage,
  );
}
