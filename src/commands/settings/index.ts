import type { Feature } from '../kit/feature.ts';
import { playerHandlers } from './player.ts';
import { setupHandlers } from './server.ts';

export const settings: Feature = {
  handlers: [...playerHandlers, ...setupHandlers],
};
