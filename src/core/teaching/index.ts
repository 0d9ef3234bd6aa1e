export * from './history.ts';
export * from './learn.ts';
export * from './mend.ts';
