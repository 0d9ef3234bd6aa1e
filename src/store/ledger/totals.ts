import { ALL_TIME, periodAround } from '../../core/calendar.ts';
import { SUMS } from '../../core/standings.ts';
import { type Db, flag } from '../tables.ts';
import { type PuzzleKey, type ResultChange, userIdsOf } from './slots.ts';

// Each player's sums for a month and for all time, so that a table never reads a whole history.

type Gains = Record<(typeof SUMS)[number], number>;

export async function addToTotals(
  tx: Db,
  { guildId, game, day }: PuzzleKey,
  changes: readonly ResultChange[],
): Promise<void> {
  const firstDays = totalsHolding(day);
  const rows = changes.flatMap((change) =>
    firstDays.map((firstDay) => ({
      guildId,
      firstDay,
      userId: change.userId,
      game,
      ...gainsOf(change),
    })),
  );
  await tx
    .insertInto('resultTotals')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['guildId', 'firstDay', 'userId', 'game'])
        .doUpdateSet((eb) =>
          Object.fromEntries(
            SUMS.map((sum) => [sum, eb(`resultTotals.${sum}`, '+', eb.ref(`excluded.${sum}`))]),
          ),
        ),
    )
    .execute();

  const withdrawn = changes.filter(({ after }) => !after);
  if (withdrawn.length === 0) return;
  await tx
    .deleteFrom('resultTotals')
    .where((eb) => eb.and({ guildId, game, played: 0 }))
    .where('firstDay', 'in', firstDays)
    .where('userId', 'in', userIdsOf(withdrawn))
    .execute();
}

/** For a change to these players' results that came from someone else's. */
export async function raiseTotals(
  tx: Db,
  { guildId, game, day }: PuzzleKey,
  userIds: readonly string[],
  sum: 'points' | 'crowns',
  gain: number,
): Promise<void> {
  await tx
    .updateTable('resultTotals')
    .set(sum, (eb) => eb(sum, '+', gain))
    .where((eb) => eb.and({ guildId, game }))
    .where('firstDay', 'in', totalsHolding(day))
    .where('userId', 'in', userIds)
    .execute();
}

function gainsOf({ before, after }: ResultChange): Gains {
  const gain = (column: 'points' | 'won' | 'crown' | 'averaged' | 'changed'): number =>
    (after?.[column] ?? 0) - (before?.[column] ?? 0);
  return {
    played: flag(after !== undefined) - flag(before !== undefined),
    points: gain('points'),
    wins: gain('won'),
    crowns: gain('crown'),
    averaged: gain('averaged'),
    changes: gain('changed'),
  };
}

function totalsHolding(day: number): number[] {
  return [ALL_TIME.first, periodAround(day, 'month').first];
}
