import { WORD_LANGUAGE, type WordLanguage } from '../core/languages/index.ts';
import type { AcceptedWords } from '../core/wordle/rules.ts';

/**
 * Words of one length and their real spellings. They lie end to end in two strings that are
 * searched by halving, which takes a fraction of the memory of a Set.
 */
export class Dictionary implements AcceptedWords {
  /** Gives typed text the spelling that `has` and `spell` expect. */
  readonly fold: (text: string) => string;
  readonly #length: number;
  readonly #written: string;
  readonly #folded: string;

  /** The words are as written, in the order of their folded spellings, which have `length` letters. */
  static async from(
    language: WordLanguage,
    length: number,
    batches: AsyncIterable<readonly string[]>,
  ): Promise<Dictionary> {
    const { fold } = WORD_LANGUAGE[language];
    const written: string[] = [];
    const folded: string[] = [];
    for await (const words of batches) {
      // Straße is a letter short of STRASSE, and a space keeps the two strings in step.
      written.push(words.map((word) => word.padEnd(length)).join(''));
      folded.push(fold(words.join('')));
    }
    return new Dictionary(language, length, written.join(''), folded.join(''));
  }

  private constructor(language: WordLanguage, length: number, written: string, folded: string) {
    this.fold = WORD_LANGUAGE[language].fold;
    this.#length = length;
    this.#written = written;
    this.#folded = folded;
  }

  has(word: string): boolean {
    return this.spell(word) !== undefined;
  }

  /** The real spelling of a folded word, if it is listed. */
  spell(word: string): string | undefined {
    const at = (words: string, index: number): string =>
      words.slice(index * this.#length, (index + 1) * this.#length);
    let low = 0;
    let high = this.#folded.length / this.#length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const found = at(this.#folded, middle);
      if (found === word) return at(this.#written, middle).trimEnd();
      if (found < word) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }
}
