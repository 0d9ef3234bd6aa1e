export * from './history.ts';
export * from './learn.ts';
export * from './mend.ts';
export * from './names.ts';
export type { Posted } from './posted.ts';
export * from './proposal.ts';
