/** Where a claim came from. `share` is the text given to /wordle share, and `import` a file. */
export type Source = 'played' | 'paste' | 'share' | 'activity' | 'import';

interface Contender {
  readonly source: Source;
  readonly bare: boolean | 0 | 1;
  /** Empty if no message holds the claim. A file's claims have the id of its import. */
  readonly messageId: string;
}

/** A game played in the bot, a full share text, a bare score, the Activity's recap, and last a file. */
export function strengthOf({ source, bare }: Omit<Contender, 'messageId'>): number {
  if (source === 'played') return 3;
  if (source === 'activity') return 0;
  if (source === 'import') return -1;
  return bare ? 1 : 2;
}

/** Of one player's claims on one puzzle: the strongest, and among equals the one posted last. */
export function countingClaim<Claim extends Contender>(
  claims: readonly Claim[],
): Claim | undefined {
  return claims
    .toSorted((a, b) => strengthOf(a) - strengthOf(b) || compareIds(a.messageId, b.messageId))
    .at(-1);
}

/** A file is a manager's word. What it says is never a player's first score, nor a change to that. */
export function unlessImported<Claim extends Pick<Contender, 'source'>>(
  claim: Claim | undefined,
): Claim | undefined {
  return claim?.source === 'import' ? undefined : claim;
}

/** Discord's ids are decimal numbers that rise with time, too long for a `number`. */
export function compareIds(a: string, b: string): number {
  return a.length - b.length || Number(a > b) - Number(a < b);
}
