import { customId, part } from '../../discord/custom-id.ts';

export const STOP = customId('round:stop', { id: part.text });
