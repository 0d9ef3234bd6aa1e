/** A database that cannot be used as it is. The message tells the host why, and what to do. */
export class DatabaseRefusal extends Error {
  override name = 'DatabaseRefusal';
}
