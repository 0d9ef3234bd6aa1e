export const DAILY_GAME = 'the daily game';
export const SETTINGS = 'their settings';

/** Names a move in the same way for the player who makes it and the row that holds it. */
export function moveKey(place, player, what) {
  return `${player}'s ${what} in ${place}`;
}

/** What the players did and what they were shown, written down without a look at the database. */
export class Ledger {
  /** Each has a `key`, and once the bot has answered, a `verdict`. */
  attempts = [];
  /** The keys of the moves that have been on a board. */
  shown = new Set();
  /** Each has its `message`, and `isCalm` if it came before the day's storm. */
  pastes = [];
  /** Every version of a public board, with its `text`. */
  boards = [];
  /** The players' names, by id. */
  names = new Map();
  #outage;

  noteOutage(isAway) {
    this.#outage = isAway ? Symbol('outage') : undefined;
  }

  /** Gives the function that takes the verdict: accepted, refused or failed. */
  attempt(key) {
    const outage = this.#outage;
    const attempt = { key };
    this.attempts.push(attempt);
    return (verdict) => {
      attempt.verdict = verdict;
      attempt.withinOutage = outage !== undefined && outage === this.#outage;
      return verdict;
    };
  }

  count(verdict) {
    return this.attempts.filter((attempt) => attempt.verdict === verdict).length;
  }
}
