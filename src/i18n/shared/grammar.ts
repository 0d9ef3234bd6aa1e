import { formatter } from './formatters.ts';

/** The wording that depends on a language's rules, which `Intl` knows. */
export interface Grammar {
  /** The form of a word that goes with an amount. */
  plural(amount: number, one: string, many: string): string;
  /** An amount with its noun, such as `1,001 letters`. */
  count(amount: number, one: string, many: string): string;
  list(items: readonly string[]): string;
}

export function grammarOf(locale: string): Grammar {
  const plural: Grammar['plural'] = (amount, one, many) =>
    formatter(Intl.PluralRules, locale).select(amount) === 'one' ? one : many;
  return {
    plural,
    count: (amount, one, many) =>
      `${formatter(Intl.NumberFormat, locale).format(amount)} ${plural(amount, one, many)}`,
    list: (items) => formatter(Intl.ListFormat, locale).format(items),
  };
}
