/** The bot runs in spite of a warning. A check that throws has failed, and its error says why. */
export interface Finding {
  readonly verdict: 'ok' | 'warn' | 'skip' | 'FAIL';
  readonly text: string;
}

/** By name, in the order in which they run. */
export type Checks = Record<string, () => Promise<Finding>>;
