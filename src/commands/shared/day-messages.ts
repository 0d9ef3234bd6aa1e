import { isoDate } from '../../core/calendar.ts';
import type { ChatMessage } from '../../discord/chat.ts';
import type { View } from '../../discord/view.ts';
import type { App } from '../../services/app.ts';
import type { LiveSource } from '../../services/live/source.ts';
import {
  type DayMessage,
  findDayMessage,
  outdateByTime,
  outdateDay,
  outdatedDayMessages,
} from '../../store/day-messages.ts';
import { saveDelivery } from '../../store/delivery.ts';

type Kind = DayMessage['kind'];

/** Keeps the recaps, or the boards of the day, in step with the results and the time. */
export class DayMessages {
  readonly #kind: Kind;
  readonly #view: (app: App, message: DayMessage) => Promise<View | undefined>;

  constructor(kind: Kind, view: (app: App, message: DayMessage) => Promise<View | undefined>) {
    this.#kind = kind;
    this.#view = view;
  }

  refresh(app: App, message: Pick<DayMessage, 'id' | 'guildId'>): void {
    app.live.refresh(this.#source(app), message);
  }

  async onResults(app: App, guildId: string, day: number): Promise<void> {
    const ids = await outdateDay(app.db, { kind: this.#kind, guildId, day }, app.now());
    for (const id of ids) this.refresh(app, { id, guildId });
  }

  async tick(app: App): Promise<void> {
    await outdateByTime(app.db, this.#kind, app.now());
    await app.live.refreshOutdated(this.#source(app));
  }

  #source(app: App): LiveSource<DayMessage> {
    const { db } = app;
    return {
      name: this.#kind,
      load: (id) => findDayMessage(db, id),
      outdated: () => outdatedDayMessages(db, this.#kind),
      save: (message, delivery) => saveDelivery(db, 'dayMessages', message, delivery),
      view: (message) => this.#view(app, message),
      isBuried: ({ messageId, buriedId }) => messageId === buriedId,
      staysDeleted: () => true,
    };
  }
}

/** For the picture in the first embed, by which the message is recognised after a crash. */
export function dayFileName(kind: Kind, day: number): string {
  return `${kind}-${isoDate(day)}.png`;
}

export function isDayMessage({ firstFileUrl }: ChatMessage, kind: Kind, day: number): boolean {
  return firstFileUrl?.includes(dayFileName(kind, day)) === true;
}
