import type { Vocabulary } from '../core/coach/analysis.ts';
import type { Candidate } from '../core/coach/candidates.ts';
import type { WordLanguage } from '../core/languages/index.ts';
import { foldAll, readOfLength } from './data-file.ts';
import { answers } from './lists.ts';
import { isOffensiveWord } from './offensive.ts';

/** Reads what the coach needs for words of one length. It holds no offensive word. */
export function coachVocabulary(language: WordLanguage, length: number): Vocabulary {
  const lines = foldAll(language, readOfLength(language, 'familiar', length));
  const suggestions = answers(language, length);
  const suggested = new Set(suggestions);
  const isSuggested = ({ word }: Candidate): number => Number(suggested.has(word));
  return {
    familiar: lines
      .map((line) => ({ word: line.slice(0, length), weight: Number(line.slice(length)) }))
      .filter(({ word }) => !isOffensiveWord(word, language))
      // Of equally likely words the solver names the first, and the answers are fit to be named.
      .sort((a, b) => isSuggested(b) - isSuggested(a)),
    suggestions,
  };
}
