import { dayAt } from '../../core/calendar.ts';
import type { Person } from '../../core/person.ts';
import type { Posted } from '../../core/teaching/index.ts';
import type { MessagePlace } from '../../discord/channels.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import type { App } from '../../services/app.ts';
import { pasteIn } from '../../services/results/reader.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import type { Server } from '../../store/servers.ts';

export interface UntrackedGame {
  readonly name: string;
  readonly pastes: number;
  /** The paste to teach it from. */
  readonly sample: MessagePlace;
}

/** What a player wrote, as the learner takes it. */
export interface Said extends Posted, MessagePlace {
  readonly person: Person;
}

export function saidIn(messages: readonly ChatMessage[], server: Server): Said[] {
  return messages.flatMap((message) => {
    const { id, channelId, sentAt } = message;
    const paste = pasteIn(message);
    return paste ? { ...paste, id, channelId, sentDay: dayAt(sentAt, timeZoneOf(server)) } : [];
  });
}

/** The most pasted first. */
export async function findUntracked(
  { catalogues, worker }: App,
  server: Server,
  messages: readonly ChatMessage[],
): Promise<UntrackedGame[]> {
  const { guildId } = server;
  const said = saidIn(messages, server);
  const found = await worker
    .for({ guildId })
    .teach('findUntracked', catalogues.of(guildId).own, said);
  return found.flatMap(({ sample, ...game }) => {
    const paste = said[sample];
    return paste ? { ...game, sample: { id: paste.id, channelId: paste.channelId } } : [];
  });
}
