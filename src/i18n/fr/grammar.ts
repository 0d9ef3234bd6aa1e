import { grammarOf } from '../shared/grammar.ts';

// In this folder, the space before : ; ! ? % and inside « » is a no-break space (U+00A0).
const french = grammarOf('fr');

export const { list, plural } = french;

export function count(amount: number, one: string, many = `${one}s`): string {
  return french.count(amount, one, many);
}
