// One line a language, under its key in core/languages/index.ts.
export * as de from './de/index.ts';
export * as el from './el/index.ts';
export * as es from './es/index.ts';
export * as fr from './fr/index.ts';
export * as nl from './nl/index.ts';
export * as pt from './pt/index.ts';
