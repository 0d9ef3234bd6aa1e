import { customId, part } from '../../discord/custom-id.ts';

/** `name` is a place in the draft's names: the one that the picker is about. */
const AT_NAME = { draft: part.text, name: part.integer };

export const ANSWER = customId('sheet:answer', {
  draft: part.text,
  ask: part.oneOf(['game', 'sheet', 'dateOrder', 'year']),
});
export const PICK_NAME = customId('sheet:name', { draft: part.text });
export const TURN_PAGE = customId('sheet:page', AT_NAME);
export const PICK_MEMBER = customId('sheet:member', AT_NAME);
export const LEAVE_OUT = customId('sheet:leave-out', AT_NAME);
export const DETAILS = customId('sheet:details', { draft: part.text });
export const IMPORT = customId('sheet:import', { draft: part.text });

export const OFFER_UNDO = customId('sheet:offer-undo', { id: part.text });
export const PICK_IMPORT = customId('sheet:pick-import', {});
export const UNDO = customId('sheet:undo', { id: part.text });
