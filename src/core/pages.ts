export interface Paging {
  /** From 1. */
  readonly page: number;
  readonly pages: number;
}

/** The page nearest to the one asked for, as a list can shrink while its buttons are up. */
export function pageOf<Item>(
  items: readonly Item[],
  size: number,
  asked: number,
): Paging & { readonly shown: Item[] } {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const page = Math.max(1, Math.min(asked, pages));
  return { page, pages, shown: items.slice((page - 1) * size, page * size) };
}
