export { stop } from '../../kit/rounds.ts';
export { stopButton } from '../../views/round-status.ts';
