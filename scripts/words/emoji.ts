import type { WordLanguage } from '../../src/core/languages/index.ts';
import { CATEGORIES, type Category } from '../../src/core/word-choice.ts';
import { npmJson, spelling } from './sources.ts';

const SUBGROUPS: Record<Category, RegExp> = {
  animals: /^animal-/,
  food: /^(food-|drink$)/,
  travel: /^(transport-(ground|water|air)|place-(map|geographic)|hotel)$/,
  objects: /^(clothing|musical-instrument|light-video|writing|office|lock|tool|science|household)$/,
};

interface Annotations {
  annotations: { annotations: Record<string, { tts?: string[] }> };
}

/** The name of each emoji in `language` that falls in a category, with that category. */
export function emojiCategories(language: WordLanguage): [word: string, category: Category][] {
  const names = npmJson<Annotations>(
    `cldr-annotations-full/annotations/${language}/annotations.json`,
  ).annotations.annotations;
  const { subgroups } = npmJson<{ subgroups: Record<number, string> }>(
    'emojibase-data/meta/groups.json',
  );
  return npmJson<{ emoji: string; subgroup?: number }[]>('emojibase-data/en/data.json').flatMap(
    ({ emoji, subgroup = -1 }): [string, Category][] => {
      // CLDR lists emoji without their variation selector.
      const name = names[emoji.replaceAll('\uFE0F', '')]?.tts?.[0];
      const category = CATEGORIES.find((each) => SUBGROUPS[each].test(subgroups[subgroup] ?? ''));
      return name && category ? [[spelling(name, language), category]] : [];
    },
  );
}
