import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { DAY } from '../../src/core/calendar.ts';
import { unreliablePostgres, unreliableSqlite } from '../chaos/databases.ts';
import { INVARIANTS } from '../chaos/invariants.ts';
import { SETTINGS } from '../chaos/ledger.ts';
import { runChaos } from '../chaos/run.ts';
import { scratchFolder } from '../support/database.ts';
import { startPostgresCluster } from '../support/postgres-cluster.ts';

const KILLS = 5;

/** A server of its own, as the other tests could not stand its outages. */
async function ownPostgres() {
  const cluster = await startPostgresCluster();
  onTestFinished(cluster.destroy);
  return unreliablePostgres(cluster);
}

test('the invariants hold through kills, outages and faults of Discord', async () => {
  const folder = scratchFolder();
  const database = inject('postgresUrl')
    ? await ownPostgres()
    : unreliableSqlite(join(folder, 'wordhall.db'));
  const outcome = await runChaos({
    seed: 1,
    days: 1,
    killsADay: KILLS,
    scale: 0.02,
    database,
    folder,
  });

  expect(Object.values(outcome.breaches).flat(), outcome.log).toEqual([]);
  expect(outcome.faults.kills).toBeGreaterThanOrEqual(KILLS);
  expect(outcome.accepted).toBeGreaterThan(0);

  // An invariant that misses the damage done to this evidence has proved nothing.
  const { evidence } = outcome;
  const everyRound = (changes) => ({
    rounds: evidence.rounds.map((round) => ({ ...round, ...changes })),
  });
  const everyRecap = (copies) => ({
    recaps: evidence.recaps.map((recap) => ({ ...recap, copies })),
  });
  const attempts = evidence.attempts.map((attempt) => ({ ...attempt, withinOutage: true }));
  const every = (name, changes) => ({
    [name]: evidence[name].map((item) => ({ ...item, ...changes(item) })),
  });
  const twice = (items) => [...items, ...items];
  const damages = [
    ['no confirmed write is lost', { saved: [], shown: [] }],
    [
      'no confirmed write is lost',
      { saved: evidence.saved.filter((key) => !key.includes(SETTINGS)) },
    ],
    ['no confirmed write is lost', everyRound({ moves: [] })],
    ['no move counts twice', { saved: twice(evidence.saved) }],
    [
      'no move counts twice',
      { hangmanTotals: [...evidence.hangmanTotals, { ...evidence.rounds[0], points: 100 }] },
    ],
    ['no failure to save is shown as success', { attempts }],
    ['no round is stuck', everyRound({ ending: null })],
    ['no round is stuck', everyRound({ redrawAt: 0 })],
    ['every board shows its last state', everyRound({ ending: null })],
    ['every board shows its last state', everyRound({ boards: [], wasRobbed: false })],
    ['no round is stuck', everyRound({ deadline: evidence.now + 40 * DAY })],
    [
      'every board shows its last state',
      { rounds: evidence.rounds.map((round) => ({ ...round, boards: twice(round.boards) })) },
    ],
    [
      'no match skips or repeats a word',
      everyRound({ ending: 'won', match: { length: 3, earlier: [] } }),
    ],
    ['no match skips or repeats a word', { rounds: twice(evidence.rounds) }],
    [
      "no recap waits for another server's",
      { recapDelays: evidence.recapDelays.map((delay) => ({ ...delay, ms: delay.ms + 15_000 })) },
    ],
    ['refusals stay far under the ban', { mostRefused: evidence.mostRefused + 2499 }],
    ['no recap is doubled or missing', everyRecap(0)],
    ['no recap is doubled or missing', everyRecap(2)],
    ['a game channel has one round', everyRound({ ending: 'won' })],
    ['a game channel has one round', { rounds: twice(evidence.rounds) }],
    [
      'no board shows a secret',
      every('boardsSeen', ({ roundId }) => ({
        text: evidence.rounds.find(({ id }) => id === roundId)?.word ?? '',
      })),
    ],
    ['a server that has left is deleted', { resultsOfDeparted: 1 }],
    ['every result has its check mark', every('pastes', () => ({ isMarked: false }))],
    ['no card is doubled or missing', every('pastes', () => ({ cards: 0 }))],
    ['no card is doubled or missing', every('pastes', ({ cards }) => ({ cards: 2 * cards }))],
    [
      'each day has one board, with all its results',
      every('dayBoards', ({ copies }) => ({ copies: twice(copies) })),
    ],
    [
      'each day has one board, with all its results',
      every('dayBoards', ({ wordles }) => ({ wordles: wordles + 1 })),
    ],
    ['no reminder is doubled, missing or needless', every('reminders', () => ({ copies: 0 }))],
    ['no reminder is doubled, missing or needless', every('reminders', () => ({ copies: 1 }))],
    [
      'a race keeps its time',
      every('raceClocks', (reading) => ({ leftMs: 20_000 * evidence.raceClocks.indexOf(reading) })),
    ],
    [
      'a race keeps its time',
      {
        ...every('raceClocks', ({ at }) => ({ leftMs: -100 * at })),
        ...everyRound({ attempts: [] }),
      },
    ],
    ['every race reaches its podium', everyRound({ ending: null })],
    ['every race reaches its podium', every('rounds', ({ boards }) => ({ boards: twice(boards) }))],
    [
      'every race reaches its podium',
      everyRound({ attempts: [{ player: 'Nobody', isSolved: true }], ending: 'won' }),
    ],
  ];
  expect(new Set(damages.map(([name]) => name))).toEqual(new Set(Object.keys(INVARIANTS)));
  for (const [invariant, damage] of damages) {
    expect.soft(INVARIANTS[invariant]({ ...evidence, ...damage }), invariant).not.toEqual([]);
  }
}, 480_000);
