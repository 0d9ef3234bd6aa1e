export interface BackOff {
  readonly firstMs: number;
  readonly longestMs: number;
}

/** The pause before a retry, which doubles with each earlier failure. */
export function retryPause({ firstMs, longestMs }: BackOff, earlierFailures: number): number {
  return Math.min(firstMs * 2 ** earlierFailures, longestMs);
}
