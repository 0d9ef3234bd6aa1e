import { dayAt } from '../../core/calendar.ts';
import { inTurns } from '../../runtime/in-turns.ts';
import { monthsToRate, rateMonth } from '../../store/margins.ts';
import type { Services } from '../services.ts';
import type { Ledger } from './ledger.ts';

/** Rates a server's settled days in the background, which makes its next fair table quick. */
export function ratePastMonths(
  { longReads, now, runner, tasks }: Services,
  ledger: Ledger,
  { guildId, zone }: { guildId: string; zone: string },
): void {
  runner.due({ name: 'ratings', atOnce: 1, canWait: true }, { guildId }, async () => {
    const months = await monthsToRate(
      await longReads.for({ guildId }),
      guildId,
      dayAt(now(), zone),
    );
    for await (const month of inTurns(months)) {
      if (tasks.stopping) return;
      await ledger.change(guildId, (tx) => rateMonth(tx, guildId, month));
    }
  });
}
