export { pastesLike, type Untracked, untrackedGames, untrackedPart } from './history.ts';
export { LONGEST_NAME } from './layout.ts';
export * from './learn.ts';
export * from './mend.ts';
export type { Posted } from './posted.ts';
