import { isOwnGame } from './games.ts';

// Which results count, from docs/games.md and docs/results.md.
// A claim is { player, game, day, score, bare, message }. A game played in the bot has no message.

const slotOf = ({ player, game, day }) => `${player.name} ${game} ${day}`;
const strengthOf = ({ game, bare }) => (isOwnGame(game) ? 3 : bare ? 1 : 2);
const postedAs = ({ message }) => message?.order ?? 0;

export const isSameSlot = (one, other) => slotOf(one) === slotOf(other);

/** For each player and puzzle the strongest claim, and among equals the one posted last. */
export function strongest(claims) {
  const weakestFirst = claims.toSorted(
    (a, b) => strengthOf(a) - strengthOf(b) || postedAs(a) - postedAs(b),
  );
  return [...new Map(weakestFirst.map((claim) => [slotOf(claim), claim])).values()];
}

/** The claims of one server, or those that count in none. */
export class Ledger {
  claims = [];
  excluded = new Set();
  voided = [];
  #firstScores = new Map();

  results(claims = this.claims) {
    return strongest(claims.filter((claim) => !this.isRuledOut(claim))).map((claim) => ({
      ...claim,
      changed: this.#firstScores.get(slotOf(claim)) !== claim.score,
    }));
  }

  resultIn(slot) {
    return this.results(this.claims.filter((claim) => isSameSlot(claim, slot)))[0];
  }

  claimsOf(message) {
    return this.claims.filter((claim) => claim.message === message);
  }

  isRuledOut(claim) {
    return this.excluded.has(claim.player) || this.voided.some((slot) => isSameSlot(slot, claim));
  }

  /** Whether a claim would carry the mark, if it counted. */
  wouldBeChanged(claim) {
    return (this.#firstScores.get(slotOf(claim)) ?? claim.score) !== claim.score;
  }

  addPlayed(claim) {
    this.claims.push(claim);
    this.#noteFirstScores();
  }

  replace(message, claims, { isLateEdit = false } = {}) {
    const isNew = (claim) => !this.claimsOf(message).some((old) => isSameSlot(old, claim));
    for (const slot of claims.filter((claim) => isLateEdit && isNew(claim)).map(slotOf)) {
      if (!this.#firstScores.has(slot)) this.#firstScores.set(slot, 'none');
    }
    this.claims = this.claims.filter((claim) => claim.message !== message);
    this.claims.push(...claims.map((claim) => ({ ...claim, message })));
    this.#noteFirstScores();
  }

  restore(player) {
    this.excluded.delete(player);
    this.voided = this.voided.filter((slot) => slot.player !== player);
    this.#noteFirstScores();
  }

  /** Moderators' decisions stay. */
  forget(player) {
    this.claims = this.claims.filter((claim) => claim.player !== player);
    for (const slot of this.#firstScores.keys()) {
      if (slot.startsWith(`${player.name} `)) this.#firstScores.delete(slot);
    }
  }

  #noteFirstScores() {
    for (const result of this.results()) {
      const slot = slotOf(result);
      if (!this.#firstScores.has(slot)) this.#firstScores.set(slot, result.score);
    }
  }
}
