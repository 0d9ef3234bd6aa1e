import { createHash } from 'node:crypto';
import { messageOf, type View } from '../../discord/view.ts';
import { saveDelivery } from '../../store/delivery.ts';
import {
  changeStandingMessage,
  dropStandingMessage,
  findStandingMessage,
  outdateByTime,
  outdatedMessages,
  type StandingKey,
  type StandingMessage,
} from '../../store/standing-messages.ts';
import type { Services } from '../services.ts';
import type { LiveMessages } from './index.ts';
import type { LiveSource } from './source.ts';

type Kind = StandingMessage['kind'];

export interface Drawing {
  /** Without one, the message is taken down, or not posted. */
  readonly view?: View | undefined;
  /** When to draw again, even if no result changes. */
  readonly changesAt?: number | undefined;
}

type Draw = (message: StandingMessage) => Promise<Drawing>;

/**
 * The live messages that show results. Each row declares what it shows, and the ledger outdates it
 * with any change to that, so a feature only adds the row and says how to draw it.
 */
export class StandingMessages {
  readonly #sources = new Map<Kind, LiveSource<StandingMessage>>();
  readonly #services: Services;
  readonly #live: LiveMessages;

  constructor(services: Services, live: LiveMessages) {
    this.#services = services;
    this.#live = live;
  }

  /** To be called from a feature's `prepare`. */
  define(kind: Kind, draw: Draw): void {
    const { db } = this.#services;
    this.#sources.set(kind, {
      name: `standing ${kind}`,
      load: (id) => findStandingMessage(db, id),
      view: async (message) => {
        const { view, changesAt = null } = await draw(message);
        if (changesAt !== message.changesAt) {
          await changeStandingMessage(db, message.id, { changesAt });
        }
        return view;
      },
      save: async (message, delivery) => {
        await saveDelivery(db, 'standingMessages', message, delivery);
        // A day may yet get results, so only a message about none is done with when it is down.
        const isDown = delivery.messageId === null && delivery.redrawAt === null;
        if (isDown && message.day === 0) await dropStandingMessage(db, message);
      },
      isShown: ({ fingerprint }, view) => fingerprint === fingerprintOf(view),
      noteShown: ({ id }, view) =>
        changeStandingMessage(db, id, { fingerprint: view ? fingerprintOf(view) : null }),
      isBuried: ({ messageId, buriedId }) => messageId === buriedId,
      staysDeleted: () => true,
      replyTo: ({ pasteId }) => pasteId ?? undefined,
    });
  }

  /** Shows the saved state soon, if the message is out of date. */
  refresh(message: StandingKey): void {
    const source = this.#sources.get(message.kind);
    if (source) this.#live.refresh(source, message);
  }

  async tick(): Promise<void> {
    const { db, now } = this.#services;
    await outdateByTime(db, now());
    for (const message of await outdatedMessages(db)) {
      const source = this.#sources.get(message.kind);
      if (source) this.#live.pickUp(source, message);
    }
  }
}

function fingerprintOf(view: View): string {
  const { body, files } = messageOf(view, {});
  const hash = createHash('sha256').update(JSON.stringify(body));
  for (const { data } of files) hash.update(data);
  return hash.digest('base64');
}
