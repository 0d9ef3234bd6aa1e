import type { Feature } from '../kit/feature.ts';
import { playerZoneButton, settingsCommand } from './player.ts';
import { setupHandlers } from './server.ts';

export const settings: Feature = {
  handlers: [settingsCommand, playerZoneButton, ...setupHandlers],
};
