import { grammarOf } from '../shared/grammar.ts';

export const { count, list, plural } = grammarOf('de');

export function guesses(amount: number): string {
  return count(amount, 'Versuch', 'Versuche');
}

export function letters(amount: number): string {
  return count(amount, 'Buchstabe', 'Buchstaben');
}

export function people(amount: number): string {
  return count(amount, 'Person', 'Personen');
}

export function results(amount: number): string {
  return count(amount, 'Ergebnis', 'Ergebnisse');
}

export function words(amount: number): string {
  return count(amount, 'Wort', 'Wörter');
}

/** For a text that opens with a unit, which comes in lower case though German nouns take a capital. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
