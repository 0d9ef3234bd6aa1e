import { grammarOf } from '../shared/grammar.ts';

export const { count, list, plural } = grammarOf('es');

export const letters = (amount: number): string => count(amount, 'letra', 'letras');
export const points = (amount: number): string => count(amount, 'punto', 'puntos');
export const results = (amount: number): string => count(amount, 'resultado', 'resultados');
export const words = (amount: number): string => count(amount, 'palabra', 'palabras');
