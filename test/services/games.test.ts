import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/core/calendar.ts';
import { Games } from '../../src/services/games/index.ts';
import { profileOf } from '../../src/services/players/index.ts';
import { Results } from '../../src/services/results/index.ts';
import { dailyAnswer } from '../../src/store/daily-answers.ts';
import { changePlayer } from '../../src/store/players.ts';
import { saveReminder } from '../../src/store/reminders.ts';
import { changeServer } from '../../src/store/servers.ts';
import { keepSpentWords, pruneSpentWords } from '../../src/store/spent-words.ts';
import { Lexicon } from '../../src/words/lexicon.ts';
import { ANN, NOON, SERVER, TODAY } from '../store/sample.ts';
import { freshDatabase } from '../support/database.ts';

/** The private games on a database and a clock, with nothing of Discord. Today's word is CRANE. */
async function table() {
  const db = await freshDatabase();
  const clock = { now: NOON };
  const base = { db, now: () => clock.now, random: () => 0 };
  const round = { kind: 'race', isOpen: true, anyLetters: true, hint: 'Green' };
  const games = new Games({
    ...base,
    lexicon: new Lexicon(),
    results: new Results({ ...base, shards: { count: 1 } }),
    attempts: {
      terms: async () => round,
      moved: async (_, game) => game.roundId === null || round.isOpen,
      saved: async () => {},
    },
  });
  await dailyAnswer(db, { language: 'en', day: TODAY }, ['CRANE'], base.random);
  let requests = 0;
  const ann = async (guildId = SERVER, more = {}) => ({
    ...(await profileOf(base, { userId: ANN.id, guildId, isDm: guildId === '', ...more })),
    person: ANN,
    channelId: 'channel',
    requestId: String(++requests),
  });
  const counted = async () =>
    (await db.selectFrom('results').select('guildId').orderBy('guildId').execute()).map(
      ({ guildId }) => guildId,
    );
  return { db, clock, games, round, ann, counted };
}

test('a whole daily game, whose views hold the word only at the end', async () => {
  const { games, ann, counted } = await table();
  const actor = await ann();
  const opened = await games.openDaily(actor);
  const { id } = opened.board;
  const moves = [opened, await games.setHard(actor, id, true)];
  for (const word of ['zzzzz', 'slate', 'mound', 'brake']) {
    moves.push(await games.guess(actor, id, word));
  }
  expect(moves.flatMap(({ refusal }) => refusal?.code ?? [])).toEqual(['not-in-list', 'must-keep']);
  expect(JSON.stringify(moves)).not.toMatch(/crane/i);
  expect(await counted()).toEqual([]);

  const { board } = await games.guess(actor, id, 'Crane');
  expect(board).toMatchObject({
    ending: { outcome: 'won', answer: 'CRANE', result: { day: TODAY, score: 3 } },
    daily: { streak: 1, nextWordAt: (TODAY + 1) * DAY },
  });
  expect(await counted()).toEqual(['', SERVER]);
  expect((await games.guess(actor, id, 'slate')).refusal.code).toBe('game-over');
  expect(await games.look({ ...actor, player: { userId: 'other' } }, id)).toBeUndefined();
});

test.each([
  [DAY - 1, ['', SERVER]],
  [DAY, []],
])('a daily game finished %i ms after noon counts in %j', async (later, expected) => {
  const { games, ann, clock, counted } = await table();
  const { board } = await games.guessDaily(await ann(), 'en', 'slate');
  clock.now += later;
  const today = await games.openDaily(await ann());
  expect(today.board.daily.unfinishedId).toBe(expected.length > 0 ? board.id : undefined);
  await games.guess(await ann(), board.id, 'crane');
  await games.count(await ann(), board.id);
  expect(await counted()).toEqual(expected);
});

test('a word begun before a deletion counts for nothing, and is forgotten with its day', async () => {
  const { db, games, ann, clock, counted } = await table();
  await games.guessDaily(await ann(), 'en', 'slate');
  await keepSpentWords(db, ANN.id, clock.now);
  await db.deleteFrom('games').execute();

  const { board } = await games.guessDaily(await ann(), 'en', 'crane');
  expect(board).toMatchObject({ isSecondAttempt: true, ending: { result: undefined } });
  expect(await counted()).toEqual([]);

  const kept = () => db.selectFrom('spentWords').selectAll().execute();
  await pruneSpentWords(db, NOON + DAY - 1);
  expect(await kept()).toHaveLength(1);
  await pruneSpentWords(db, NOON + DAY);
  expect(await kept()).toEqual([]);
});

test.each(['OAK', 'CHLOROPHYLLS'])(
  'an attempt at %s takes any letters while open',
  async (answer) => {
    const { games, ann, round } = await table();
    const actor = await ann();
    const { board } = await games.openAttempt(actor, 'round', { language: 'en', answer });
    expect(board).toMatchObject({ hint: 'Green', length: answer.length });
    expect((await games.guess(actor, board.id, 'x'.repeat(answer.length))).refusal).toBeUndefined();

    round.isOpen = false;
    expect((await games.guess(actor, board.id, answer)).refusal.code).toBe('round-closed');
    round.isOpen = true;
    const given = await games.giveUp(actor, board.id);
    expect(given.board.rows).toHaveLength(1);
    expect(JSON.stringify(given)).not.toContain(answer);
  },
);

test.each([
  ['has played there', ({ games }, actor) => games.openDaily(actor)],
  [
    'is reminded from there',
    ({ db }) =>
      saveReminder(db, {
        userId: ANN.id,
        guildId: SERVER,
        channelId: 'channel',
        hour: 20,
        language: 'en',
        dueAt: NOON,
      }),
  ],
])("a DM has the server's word and day for a player who %s", async (_, join) => {
  const place = await table();
  const { db, ann, clock } = place;
  await changeServer(db, SERVER, { timeZone: 'America/Los_Angeles', language: 'nl' });
  await join(place, await ann());
  clock.now += 16 * HOUR;
  for (const appLanguage of ['en', undefined]) {
    expect(await ann('', { appLanguage })).toMatchObject({ today: TODAY, gameLanguage: 'nl' });
  }
  await changePlayer(db, ANN.id, { timeZone: 'Europe/Athens', language: 'el' });
  expect(await ann('')).toMatchObject({ today: TODAY + 1, gameLanguage: 'el', language: 'el' });
});
