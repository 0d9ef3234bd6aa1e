import { grammarOf } from '../shared/grammar.ts';

export const { count, list, plural } = grammarOf('nl');

export function letters(amount: number): string {
  return count(amount, 'letter', 'letters');
}
