export { pointToRunningRound, startRound } from '../../kit/rounds.ts';
