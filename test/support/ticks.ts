import { setTimeout as sleep } from 'node:timers/promises';
import { TICK_PAUSE_MS } from '../../src/commands/kit/feature.ts';

/** Gives every tick two turns, so that a test can assert that nothing came due. */
export const ticksPass = () => sleep(2.5 * TICK_PAUSE_MS);
