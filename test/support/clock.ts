/** A clock that runs from `start`, and that a test can move. `onAdvance` hears of each move. */
export function movableClock(start, onAdvance) {
  let offset = Date.parse(start) - Date.now();
  let skipped = 0;
  let skew = 0;
  const now = () => Date.now() + offset;
  const advance = (milliseconds) => {
    offset += milliseconds;
    skipped += Math.max(0, milliseconds);
    onAdvance();
  };
  return {
    now,
    advance,
    set: (moment) => advance(Date.parse(moment) - now()),
    /** Makes the bot's time of day wrong. No time passes, and Discord's clock stays right. */
    step(milliseconds) {
      skew += milliseconds;
    },
    ofBot: { now: () => now() + skew, monotonic: () => performance.now() + skipped },
  };
}
