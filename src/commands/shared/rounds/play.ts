export { play, type RoundRefusal, roundHere } from '../../../services/rounds/play.ts';
