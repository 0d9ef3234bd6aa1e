import type { Server } from '../../store/servers.ts';
import { isOffensive } from '../../words/offensive.ts';

/** Whether any of `texts` may offend, in a server that does not allow that. */
export function isScreened({ allowOffensive }: Server, ...texts: readonly string[]): boolean {
  return !allowOffensive && texts.some(isOffensive);
}
