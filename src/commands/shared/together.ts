export { playTogether, sharedGame } from '../../services/rounds/together.ts';
export { explainTogether } from '../views/round-status.ts';
