import { createHash } from 'node:crypto';

/** Random choices that the seed decides. */
export function diceOf(seed) {
  let throws = 0;
  const fraction = () =>
    createHash('sha256').update(`${seed} ${throws++}`).digest().readUInt32BE() / 2 ** 32;
  return {
    chance: (odds) => fraction() < odds,
    /** Undefined from an empty list. */
    pick: (choices) => choices[Math.floor(fraction() * choices.length)],
  };
}
