import { hunspell } from './hunspell.ts';
import { npmJson, spelling, type Vocabulary } from './sources.ts';
import { usageOf, vocabularyByUsage } from './usage.ts';

export function spanish(): Vocabulary {
  const { stems, formsOf } = hunspell('dictionary-es');
  const forms = stems.flatMap(formsOf);
  const accented = new Set(forms.map(({ word }) => spelling(word, 'es')));
  // This list has more words, but writes none with its accent.
  const others = npmJson('an-array-of-spanish-words/index.json').filter(
    (word) => !accented.has(word),
  );
  return vocabularyByUsage(
    'es',
    {
      forms: [...forms.map(({ word }) => word), ...others],
      // A form with rules of its own is a derived word, as jugador is, and not an inflection.
      bases: [...stems, ...forms.filter(({ flags }) => flags.length > 0)].map(({ word }) => word),
      notices: ['an-array-of-spanish-words/license', 'dictionary-es/license'],
    },
    usageOf('spanish', 'es-es'),
  );
}
