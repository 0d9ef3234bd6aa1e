import { DAY, MINUTE } from '../core/calendar.ts';

const LARGEST_PLAUSIBLE_STEP_MS = 2 * DAY;
const BELIEVED_AFTER_MS = 5 * MINUTE;

/**
 * The bot's time of day. A champion or a word that was told cannot be taken back, so when the
 * system's clock leaps by days, this one runs on as before until the leap has lasted a while.
 */
export function steadyClock(system: () => number, monotonic: () => number): () => number {
  let believedOffset = system() - monotonic();
  let doubtedSince: number | undefined;
  return () => {
    const [shown, elapsed] = [system(), monotonic()];
    const expected = Math.round(elapsed + believedOffset);
    if (Math.abs(shown - expected) > LARGEST_PLAUSIBLE_STEP_MS) {
      doubtedSince ??= elapsed;
      if (elapsed - doubtedSince < BELIEVED_AFTER_MS) return expected;
    }
    doubtedSince = undefined;
    believedOffset = shown - elapsed;
    return shown;
  };
}
