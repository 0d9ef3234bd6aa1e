import type { Services } from '../../services/services.ts';
import type { Round } from '../../store/rounds.ts';
import { NO_SERVER } from '../../store/tables.ts';
import { ACCENT } from './presentation.ts';

/** In capitals, as on the board, unless its real spelling has accents to show. */
export function revealed(word: string, written: string): string {
  return written.toUpperCase() === word ? word : written;
}

export function accentOf({ ending }: Round): number {
  if (ending === null) return ACCENT.open;
  return ending === 'won' ? ACCENT.won : ACCENT.over;
}

/** DMs are readable without the Message Content intent. */
export function hearsChat({ application }: Services, round: Round): boolean {
  return application.readsChat || round.guildId === NO_SERVER;
}
