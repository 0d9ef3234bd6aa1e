export type Placed<Entry> = Entry & { readonly place: number };

/** Numbers entries that are in order. Ties share a place and the next is skipped: 1, 1, 3. */
export function mapPlaces<Entry, Row>(
  inOrder: readonly Entry[],
  areLevel: (above: Entry, entry: Entry) => boolean,
  rowOf: (entry: Entry, place: number) => Row,
): Row[] {
  let place = 0;
  return inOrder.map((entry, index) => {
    const above = inOrder[index - 1];
    if (above === undefined || !areLevel(above, entry)) place = index + 1;
    return rowOf(entry, place);
  });
}

/** Most points first. */
export function withPlaces<Entry extends { readonly points: number }>(
  entries: readonly Entry[],
): Placed<Entry>[] {
  return mapPlaces(
    entries.toSorted((a, b) => b.points - a.points),
    (above, entry) => above.points === entry.points,
    (entry, place) => ({ ...entry, place }),
  );
}

/** How many of a field's ranks this one beats, less those that beat it. A lower rank is better. */
export function leadOf(rank: number, field: readonly number[]): number {
  return field.reduce((sum, other) => sum + Math.sign(other - rank), 0);
}
