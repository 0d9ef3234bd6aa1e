import { customId, part } from '../../discord/custom-id.ts';

/** `rowsSeen` says which board the player was looking at. */
export const GUESS = customId('together:guess', { id: part.text, rowsSeen: part.integer });
/** The form shares the button's action. */
export const GUESS_FORM = customId('together:guess', {
  id: part.text,
  rowsSeen: part.integer,
  length: part.integer,
});
export const NEXT = customId('together:next', { id: part.text });
