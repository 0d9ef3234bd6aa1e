import { setImmediate as nextTurn } from 'node:timers/promises';

/**
 * Lets players' events in between items. SQLite answers at once, so a long loop over it would
 * otherwise hold up everyone, however much it awaits.
 */
export async function* inTurns<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  for (const item of items) {
    yield item;
    await nextTurn();
  }
}
