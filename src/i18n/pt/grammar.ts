import { grammarOf } from '../shared/grammar.ts';

const portuguese = grammarOf('pt-BR');

export const { list, plural } = portuguese;

/** `Intl` makes zero singular, but people write "0 pontos". */
export function count(amount: number, one: string, many: string): string {
  return portuguese.count(amount, amount === 0 ? many : one, many);
}

export const letters = (amount: number): string => count(amount, 'letra', 'letras');
export const points = (amount: number): string => count(amount, 'ponto', 'pontos');
export const results = (amount: number): string => count(amount, 'resultado', 'resultados');
export const words = (amount: number): string => count(amount, 'palavra', 'palavras');
