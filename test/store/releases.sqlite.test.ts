import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ALL_TIME } from '../../src/core/calendar.ts';
import { BUILT_IN } from '../../src/core/dailies/index.ts';
import { loadCatalogue } from '../../src/store/catalogue.ts';
import { dailyAnswer } from '../../src/store/daily-answers.ts';
import { inspectDatabase, openDatabase } from '../../src/store/database.ts';
import { findDailyGame, findGame } from '../../src/store/games.ts';
import { pendingImports } from '../../src/store/imports.ts';
import { loadPlayer } from '../../src/store/players.ts';
import { findRecapSchedule } from '../../src/store/recaps.ts';
import { findReminder } from '../../src/store/reminders.ts';
import { loadHistory, resultsOfDay } from '../../src/store/results.ts';
import { attemptsAt } from '../../src/store/round-attempts.ts';
import { findLiveRound, findRound } from '../../src/store/rounds.ts';
import { latestSeason } from '../../src/store/seasons.ts';
import { loadServer } from '../../src/store/servers.ts';
import { talliesIn } from '../../src/store/standings.ts';
import { findWordList } from '../../src/store/word-lists.ts';
import { freshDatabase, scratchFolder } from '../support/database.ts';
import { withdrawClaims } from './ledger.ts';
import { ANN, BOB, everyRow, NOON, OTHER_SERVER, SERVER, TODAY } from './sample.ts';

describe.each([
  ['1.0.0.db', undefined],
  ['1.0.0-encrypted.db', 'release'],
  ['1.1.0.db', undefined],
  ['1.1.0-encrypted.db', 'release'],
  ['1.2.0.db', undefined],
  ['1.2.0-encrypted.db', 'release'],
])('%s', (name, key) => {
  async function openCopy(open = openDatabase) {
    const path = join(scratchFolder(), name);
    copyFileSync(new URL(`releases/${name}`, import.meta.url), path);
    const db = await open({ kind: 'sqlite', path, key });
    onTestFinished(() => db.destroy());
    return db;
  }

  test('has rows in every table', async () => {
    const tables = Object.entries(await everyRow(await openCopy(inspectDatabase)));
    expect(tables.length).toBeGreaterThanOrEqual(11);
    expect(tables.filter(([, rows]) => rows.length === 0)).toEqual([]);
  });

  test('migrates to the schema of a new database, so no released migration was edited', async () => {
    const schemaOf = async (db) =>
      (await sql`select name, sql from sqlite_master order by name`.execute(db)).rows;
    expect(await schemaOf(await openCopy())).toEqual(await schemaOf(await freshDatabase()));
  });

  test('keeps settings, recaps and imports', async () => {
    const db = await openCopy();
    const settings = { language: 'el', timeZone: 'Europe/Athens', colours: 'shapes' };
    expect(await loadPlayer(db, ANN.id)).toMatchObject({ ...settings, hard: 1, optedOut: 0 });
    expect(await loadPlayer(db, BOB.id)).toMatchObject({ language: null, optedOut: 1 });
    expect(await loadServer(db, SERVER)).toMatchObject({
      ...settings,
      tracking: 1,
      trackingChannelId: 'results',
      cards: 1,
    });
    expect(await loadServer(db, OTHER_SERVER)).toMatchObject({
      allowOffensive: 1,
      tracking: 0,
      removedAt: NOON,
    });
    expect(await findRecapSchedule(db, SERVER)).toMatchObject({
      channelId: 'channel-a',
      hour: 9,
      dueAt: NOON + 75_600_000,
      lastDay: TODAY - 1,
    });
    expect((await pendingImports(db)).find(({ guildId }) => guildId === SERVER)).toMatchObject({
      id: 'import-a',
      channelId: 'channel-a',
      language: 'nl',
      beforeId: 'oldest',
      scanned: 300,
      found: 12,
      state: 'reading',
      progressChannelId: 'channel-a',
      progressMessageId: 'progress',
    });
  });

  test('keeps answers and private games', async () => {
    const db = await openCopy();
    expect(await dailyAnswer(db, { language: 'el', day: TODAY }, ['ΑΛΛΟΣ'], () => 0)).toBe('ΛΟΓΟΣ');
    expect(await findDailyGame(db, ANN.id, { language: 'en', day: TODAY })).toMatchObject({
      id: 'daily',
      answer: 'CRANE',
      guesses: ['SLATE', 'CRANE'],
      hard: true,
      version: 1,
      touchedAt: NOON,
    });
    expect(await findGame(db, BOB.id, 'practice')).toMatchObject({
      day: null,
      answer: 'TULIP',
      guesses: ['AUDIO'],
    });
    expect(await attemptsAt(db, SERVER, 'challenge-a')).toMatchObject([
      { player: { name: BOB.name }, game: { answer: 'LEMON', guesses: ['MELON'] } },
    ]);
  });

  test('keeps rounds, live and ended', async () => {
    const db = await openCopy();
    expect(await findLiveRound(db, 'hangman', 'channel-a')).toMatchObject({
      id: 'live-a',
      guildId: SERVER,
      starter: ANN,
      word: 'PLANET',
      language: 'en',
      boardLanguage: 'en',
      state: { turns: true },
      startedAt: NOON,
      deadline: NOON + 600_000,
      messageId: 'board-live-a',
      redrawAt: null,
      moves: [
        { player: ANN, guess: 'E', playedAt: NOON },
        { player: BOB, guess: 'Z', playedAt: NOON },
      ],
    });
    expect(await findLiveRound(db, 'together', 'channel-a')).toMatchObject({
      word: 'MOUSE',
      moves: [{ guess: 'HOUSE' }],
    });
    expect(await findRound(db, 'challenge-a')).toMatchObject({ kind: 'challenge', ending: null });
    expect(await findRound(db, 'won-a')).toMatchObject({
      hosted: 1,
      ending: 'won',
      deadline: null,
    });
  });

  test('keeps word lists and reminders, which 1.0.0 did not have', async () => {
    const db = await openCopy();
    const list = await findWordList(db, { guildId: SERVER, name: 'Films' });
    const reminder = await findReminder(db, ANN.id);
    const kept = name.startsWith('1.0.0')
      ? [undefined, undefined]
      : [{ written: 'Monsters, Inc.', hint: 'Doors' }, 20];
    expect([list?.entries[0], reminder?.hour]).toEqual(kept);
  });

  test('keeps races, seasons and the names of games, which came with 1.2.0', async () => {
    const db = await openCopy();
    const season = await latestSeason(db, SERVER);
    const race = await findRound(db, 'race-a');
    const zip = (await loadCatalogue(db, SERVER)).get('zip');
    const kept = name < '1.2.0' ? [undefined, undefined, 'Zip'] : ['Spring', 'race', 'Zap'];
    expect([season?.name, race?.kind, zip.name]).toEqual(kept);
  });

  test('keeps results and standings', async () => {
    const db = await openCopy();
    const detail = { hard: false, grid: 'apcaa ccccc' };
    expect(await resultsOfDay(db, SERVER, TODAY)).toMatchObject([
      { player: ANN, game: { id: 'wordle' }, day: TODAY, score: 3, points: 4, crown: true, detail },
      { player: BOB, won: false, source: 'activity' },
    ]);
    const seenHere = { userId: ANN.id, seenFrom: SERVER };
    expect(await loadHistory(db, seenHere, BUILT_IN.get('wordhall-en'))).toMatchObject([
      { day: TODAY, score: 2 },
    ]);
    const tallies = () => talliesIn(db, { guildId: SERVER, game: 'wordle' }, ALL_TIME);
    expect(await tallies()).toMatchObject([
      { userId: ANN.id, points: 4, wins: 1 },
      { userId: BOB.id, points: 0, wins: 0 },
    ]);
    expect(await talliesIn(db, { guildId: SERVER, game: 'hangman' }, ALL_TIME)).toMatchObject([
      { userId: ANN.id, points: 0, wins: 0 },
      { userId: BOB.id, points: 5, wins: 1 },
    ]);
    await withdrawClaims(db, 'paste-a');
    expect(await tallies()).toMatchObject([{ userId: BOB.id }]);
  });
});
