import { hunspell, type Stem } from './hunspell.ts';
import { npmJson, type Vocabulary } from './sources.ts';
import { usageOf, vocabularyByUsage } from './usage.ts';

/** The flags of a unit's symbol, which make words such as `kbar` and `µmol`. */
const UNIT = /^U/;

export function french(): Vocabulary {
  const { stems, formsOf } = hunspell('dictionary-fr');
  const words = stems.filter(({ flags }) => !flags.includes('U.'));
  const withoutUnits = ({ word, flags }: Stem): Stem => ({
    word,
    flags: flags.filter((flag) => !UNIT.test(flag)),
  });
  return vocabularyByUsage(
    'fr',
    {
      forms: [
        ...words
          .map(withoutUnits)
          .flatMap(formsOf)
          .map(({ word }) => word),
        ...npmJson('an-array-of-french-words/index.json'),
      ],
      bases: words.map(({ word }) => word),
      notices: ['an-array-of-french-words/license', 'dictionary-fr/license'],
    },
    usageOf('french', 'fr'),
  );
}
