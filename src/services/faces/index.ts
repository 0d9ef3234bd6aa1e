import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { DAY, MINUTE } from '../../core/calendar.ts';
import type { Person } from '../../core/person.ts';
import { download } from '../../discord/download.ts';
import type { Messages } from '../../i18n/messages.ts';
import { isSoundPng } from '../../render/png.ts';
import type { Portrait } from '../../render/toolkit/index.ts';
import type { Services } from '../services.ts';
import { nameInPicture } from './name.ts';

/** In pixels. A small face is quicker to decode, which counts in a table of twenty. */
const SIZES = { small: 64, large: 128 };
/** A small file can unpack to a huge picture. */
const MAX_SIDE = 512;
const MAX_BYTES = 128 * 1024;
const CACHE_BYTES = 2 * 2 ** 20;
const WAIT_MS = 900;
const RETRY_AFTER_MS = 5 * MINUTE;
const KEEP_MS = DAY;
const NO_AVATAR = Buffer.alloc(0);

/** People's avatars, from Discord's CDN. They are kept in memory only. */
export class Faces {
  readonly #cdn: string;
  readonly #avatars = new LRUCache<string, Buffer>({
    max: 2000,
    maxSize: CACHE_BYTES,
    sizeCalculation: (png) => png.length + 1,
    ttl: KEEP_MS,
    // A download that is pushed out of the cache still answers those who wait for it.
    ignoreFetchAbort: true,
    async fetchMethod(url, _stale, { options }) {
      const bytes = await download({ url }, MAX_BYTES);
      const png = typeof bytes === 'string' ? NO_AVATAR : Buffer.from(bytes);
      if (isSoundPng(png, MAX_SIDE)) return png;
      options.ttl = RETRY_AFTER_MS;
      return NO_AVATAR;
    },
  });

  constructor({ rest }: Pick<Services, 'rest'>) {
    this.#cdn = rest.options.cdn;
  }

  /**
   * A person's name and face for a picture; `null` is somebody who is no longer known. It takes
   * under a second, so ask for several people at once. A late avatar is kept for next time.
   */
  async portrait(
    t: Messages,
    person: Person | null,
    size: keyof typeof SIZES = 'large',
  ): Promise<Portrait> {
    const name = nameInPicture(t, person);
    if (!person?.avatar) return { name };
    const png = await Promise.race([
      this.#avatars.fetch(`${this.#cdn}${person.avatar}?size=${SIZES[size]}`),
      sleep(WAIT_MS, NO_AVATAR, { ref: false }),
    ]);
    return { name, avatar: png?.length ? png : undefined };
  }
}
