import { createHash } from 'node:crypto';
import { serialize } from 'node:v8';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../core/calendar.ts';
import { drawPicture, type PictureName, type ViewOf } from '../../render/pictures.ts';

/** Pictures hold names and faces, so none is kept for long. */
const drawn = new LRUCache<string, Buffer>({
  maxSize: 2 * 2 ** 20,
  maxEntrySize: 2 ** 18,
  sizeCalculation: (png) => png.length,
  ttl: 5 * MINUTE,
  ttlAutopurge: true,
});

/** A picture depends on its view alone, so one that was drawn lately is given again. */
export function drawOnce<Name extends PictureName>(name: Name, view: ViewOf<Name>): Buffer {
  const key = createHash('sha256')
    .update(serialize([name, view]))
    .digest('base64');
  const png = drawn.get(key) ?? drawPicture(name, view);
  drawn.set(key, png);
  return png;
}
