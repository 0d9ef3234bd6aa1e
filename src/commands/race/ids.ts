import { customId, part } from '../../discord/custom-id.ts';

// Each holds the id of the round whose board it is on: the lobby, or one word.
const ofRound = { id: part.text };

export const JOIN = customId('race:join', ofRound);
export const START = customId('race:start', ofRound);
/** Goes to whichever word the channel's race is at. */
export const GUESS = customId('race:guess', ofRound);
export const GUESS_FORM = customId('race:form', { id: part.text, length: part.integer });
export const REMATCH = customId('race:again', ofRound);
export const REVIEW = customId('race:review', ofRound);
