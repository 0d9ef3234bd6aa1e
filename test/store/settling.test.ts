import fc from 'fast-check';
import { expect, test } from 'vitest';
import { saveServerGame } from '../../src/store/catalogue.ts';
import { addRuling } from '../../src/store/ledger/rulings.ts';
import { settlePuzzle } from '../../src/store/ledger/settle.ts';
import { freshDatabase } from '../support/database.ts';
import { nothingOutdated } from './ledger.ts';

const PLAYERS = ['Ann', 'Bob', 'Cas', 'Dee'];
const LAST_OF_MONTH = 20_877;
const TAUGHT = {
  id: 'own-quiz',
  name: 'Quiz',
  dayZero: '2026-01-01',
  scoring: { unit: 'points', better: 'higher', best: 0, bands: [], loss: 0, byPlacing: true },
  forms: [],
};
const DERIVED = ['results', 'resultTotals', 'streaks', 'withdrawnScores'];

const move = fc.record({
  action: fc.constantFrom(...Array(8).fill('claim'), ...Array(4).fill('withdraw'), 'void'),
  source: fc.constantFrom('import', 'import', 'paste', 'activity'),
  score: fc.constantFrom(2, 3, 3, 4, null),
});
/** What each player does on one puzzle. */
const step = fc.record({
  game: fc.constantFrom('wordle', TAUGHT.id),
  day: fc.integer({ min: LAST_OF_MONTH - 1, max: LAST_OF_MONTH + 1 }),
  moves: fc.array(move, { minLength: 2, maxLength: PLAYERS.length }),
});

function apply(db, slot, { action, source, score }, messageId) {
  if (action === 'void') return addRuling(db, slot);
  if (action === 'withdraw') {
    return db
      .deleteFrom('claims')
      .where((eb) => eb.and(slot))
      .execute();
  }
  const outcome = { won: Number(score !== null), score, detail: '{}', bare: 1 };
  return db
    .insertInto('claims')
    .values({ ...slot, ...outcome, source, messageId })
    .execute();
}

async function play(db, guildId, steps, inGroups) {
  await saveServerGame(db, { guildId, id: TAUGHT.id, definition: JSON.stringify(TAUGHT) });
  const outdated = nothingOutdated();
  for (const [index, { moves, ...which }] of steps.entries()) {
    const puzzle = { guildId, ...which };
    const userIds = PLAYERS.slice(0, moves.length);
    for (const [player, userId] of userIds.entries()) {
      await apply(db, { ...puzzle, userId }, moves[player], String(index + 1));
    }
    for (const group of inGroups(userIds)) await settlePuzzle(db, puzzle, group, outdated);
  }
  const rows = [];
  for (const table of DERIVED) {
    const own = await db.selectFrom(table).selectAll().where('guildId', '=', guildId).execute();
    rows.push(own.map((row) => JSON.stringify({ ...row, guildId: '' })).sort());
  }
  return { rows, outdated };
}

test("settling a puzzle's players together gives what settling them one by one does", async () => {
  const db = await freshDatabase();
  let servers = 0;
  const check = (steps) =>
    db.transaction().execute(async (tx) => {
      const together = await play(tx, String(++servers), steps, (userIds) => [userIds]);
      const apart = await play(tx, String(++servers), steps, (all) => all.map((one) => [one]));
      expect(together).toEqual(apart);
    });
  const steps = fc.array(step, { minLength: 4, maxLength: 14, size: 'max' });
  await fc.assert(fc.asyncProperty(steps, check), { numRuns: 15 });
});
