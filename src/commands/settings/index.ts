import type { Feature } from '../feature.ts';
import { settingsCommand } from './player.ts';
import { setupCommand } from './server.ts';

export const settings: Feature = { handlers: [settingsCommand, setupCommand] };
