import type { Tasks } from '../runtime/tasks.ts';
import type { Channels, MessagePlace } from './channels.ts';

/** Discord takes about four reactions a second in a channel, so more than this would come late. */
const WAITING_IN_CHANNEL = 4;

/** Reactions that are nice to have. Under load they are dropped. */
export class Reactions {
  readonly #waiting = new Map<string, number>();
  readonly #channels: Channels;
  readonly #tasks: Tasks;

  constructor(channels: Channels, tasks: Tasks) {
    this.#channels = channels;
    this.#tasks = tasks;
  }

  add(message: MessagePlace, emoji: string): void {
    const { channelId } = message;
    const waiting = this.#waiting.get(channelId) ?? 0;
    if (waiting >= WAITING_IN_CHANNEL || this.#channels.isCongested) return;
    this.#waiting.set(channelId, waiting + 1);
    this.#tasks.start('reaction', async () => {
      await this.#channels.react(message, emoji).catch(() => {});
      const left = (this.#waiting.get(channelId) ?? 1) - 1;
      if (left > 0) this.#waiting.set(channelId, left);
      else this.#waiting.delete(channelId);
    });
  }
}
