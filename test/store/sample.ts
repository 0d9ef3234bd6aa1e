import { sql } from 'kysely';
import { dailyAnswer } from '../../src/store/daily-answers.ts';
import { saveDelivery } from '../../src/store/delivery.ts';
import { addFileImport } from '../../src/store/file-imports.ts';
import { openGame, saveGame } from '../../src/store/games.ts';
import { notePlayed } from '../../src/store/hangman.ts';
import { insertImport } from '../../src/store/imports.ts';
import { rateMonth } from '../../src/store/margins.ts';
import { rememberMember } from '../../src/store/members.ts';
import { changePlayer } from '../../src/store/players.ts';
import { advanceRecap, saveRecapSchedule } from '../../src/store/recaps.ts';
import { saveRegistration } from '../../src/store/registrations.ts';
import { saveReminder } from '../../src/store/reminders.ts';
import { saveRoleHolder } from '../../src/store/role-holders.ts';
import { beginAttempt } from '../../src/store/round-attempts.ts';
import { saveHeartbeat } from '../../src/store/round-deadlines.ts';
import { addRacer } from '../../src/store/round-racers.ts';
import { addRoundScores } from '../../src/store/round-scores.ts';
import { findRound, insertRound, saveRound } from '../../src/store/rounds.ts';
import { addSeason } from '../../src/store/seasons.ts';
import { changeServer } from '../../src/store/servers.ts';
import { keepSpentWords } from '../../src/store/spent-words.ts';
import { addStandingMessage, dayMessage } from '../../src/store/standing-messages.ts';
import { replaceTitles } from '../../src/store/titles.ts';
import { changeWordList } from '../../src/store/word-lists.ts';
import { fillLedger, storeClaim } from './ledger.ts';

// Ids as long as Discord's, which a number cannot hold.
export const ANN = { id: '1100000000000000001', name: 'Άννα 🦊', username: 'ann' };
export const BOB = { id: '1100000000000000002', name: "Bob'); --", username: 'bob' };
export const SERVER = '1200000000000000001';
export const OTHER_SERVER = '1200000000000000002';
/** 2027-03-10, and noon on that day. */
export const TODAY = 20_887;
export const NOON = 1_804_680_000_000;

export function aGame(changes = {}) {
  const place = { day: null, timeZone: null, pastDay: null, roundId: null, touchedAt: NOON };
  const game = { id: 'game', userId: ANN.id, language: 'en', answer: 'CRANE', hard: false };
  return { ...game, ...place, ...changes };
}

export function aRound(changes = {}) {
  return {
    id: 'round',
    kind: 'hangman',
    guildId: SERVER,
    channelId: 'channel',
    starterId: ANN.id,
    hosted: 0,
    word: 'PLANET',
    language: 'en',
    boardLanguage: 'en',
    state: {},
    startedAt: NOON,
    deadline: NOON + 600_000,
    waitMs: 600_000,
    version: 0,
    redrawAt: NOON,
    ...changes,
  };
}

/** A row of every kind, for two people in two servers, made through the store's own functions. */
export async function fillWithSample(db) {
  await dailyAnswer(db, { language: 'en', day: TODAY }, ['CRANE'], () => 0);
  await dailyAnswer(db, { language: 'el', day: TODAY }, ['ΛΟΓΟΣ'], () => 0);
  const settings = { language: 'el', timeZone: 'Europe/Athens', colours: 'shapes' };
  await changePlayer(db, ANN.id, { ...settings, hard: 1 });
  await changeServer(db, SERVER, { ...settings, trackingChannelId: 'results', cards: 1 });
  await changeServer(db, OTHER_SERVER, { allowOffensive: 1, tracking: 0, removedAt: NOON });

  await addGame(db, { id: 'daily', day: TODAY, hard: true }, ['SLATE', 'CRANE']);
  await keepSpentWords(db, ANN.id, NOON);
  await addGame(db, { id: 'listed', guildId: SERVER, list: 'Films', answer: 'JAWS' }, []);
  await addGame(db, { id: 'practice', userId: BOB.id, answer: 'TULIP' }, ['AUDIO']);
  const played = { guildId: '', userId: ANN.id, messageId: '', source: 'played', guesses: 2 };
  await storeClaim(db, { ...played, game: 'wordhall-en', day: TODAY });
  await saveRegistration(db, 'application', 'fingerprint');
  await saveHeartbeat(db, 0, NOON);
  await fillServer(db, SERVER, 'a');
  await fillServer(db, OTHER_SERVER, 'b');
  await changePlayer(db, BOB.id, { optedOut: 1 });
}

async function fillServer(db, guildId, tag) {
  const channelId = `channel-${tag}`;
  for (const person of [ANN, BOB]) await rememberMember(db, guildId, person);
  await fillLedger(db, { guildId, userId: ANN.id, day: TODAY }, tag);
  const lost = { userId: BOB.id, source: 'activity', guesses: null, messageId: `recap-${tag}` };
  await storeClaim(db, { guildId, day: TODAY, ...lost });

  const round = (name, changes) => aRound({ id: `${name}-${tag}`, guildId, channelId, ...changes });
  await addRound(db, round('won', { hosted: 1, word: 'OX' }), [[BOB, 'OX']], 'won');
  await addRoundScores(db, { guildId, game: 'hangman', endedAt: NOON }, [
    { userId: BOB.id, points: 5, rank: 1, won: true, crown: true },
    { userId: ANN.id, points: 0, rank: 2, won: false, crown: false },
  ]);
  await rateMonth(db, guildId, { first: TODAY - 9, last: TODAY - 3 });
  await addRound(db, round('live', { state: { turns: true } }), [
    [ANN, 'E'],
    [BOB, 'Z'],
  ]);
  await addRound(db, round('together', { kind: 'together', word: 'MOUSE' }), [[BOB, 'HOUSE']]);
  await addRound(db, round('challenge', { kind: 'challenge', hosted: 1, word: 'LEMON' }), []);
  const go = { id: `go-${tag}`, userId: BOB.id, roundId: `challenge-${tag}`, answer: 'LEMON' };
  await addGame(db, go, ['MELON']);
  await addRound(db, round('race', { kind: 'race', word: '' }), []);
  for (const { id: userId } of [ANN, BOB]) {
    await addRacer(db, `race-${tag}`, userId, 1);
    await beginAttempt(db, { roundId: `race-${tag}`, userId }, 0);
  }

  const films = [{ written: 'Monsters, Inc.', hint: 'Doors' }, { written: 'mañana' }];
  await changeWordList(db, { guildId, name: 'Films' }, () => films);
  await db.insertInto('serverGames').values({ guildId, id: 'zip', name: 'Zap' }).execute();
  await db
    .insertInto('gameReadings')
    .values({ guildId, game: 'zip', channelId, requestId: '1', since: NOON })
    .execute();
  await notePlayed(db, { guildId, list: 'Films' }, 'mañana');
  await addTitles(db, guildId, channelId);

  const schedule = await saveRecapSchedule(db, { guildId, channelId, hour: 9, dueAt: NOON });
  await advanceRecap(db, schedule, {
    dueAt: NOON + 75_600_000,
    lastDay: TODAY - 1,
    championsFrom: TODAY,
  });
  await addStandingMessage(db, dayMessage({ kind: 'board', guildId, channelId, day: TODAY }));
  const { id: userId } = guildId === SERVER ? ANN : BOB;
  await saveReminder(db, { userId, guildId, channelId, hour: 20, language: 'nl', dueAt: NOON });
  const card = { id: `paste-${tag}`, pasteId: `paste-${tag}`, guildId, channelId };
  await addStandingMessage(db, { ...card, kind: 'card', userId: ANN.id, redrawAt: NOON });
  await addFileImport(db, { id: `file-${tag}`, guildId, channelId, language: 'nl' });
  await insertImport(db, {
    id: `import-${tag}`,
    guildId,
    channelId,
    language: 'nl',
    threadId: null,
    beforeId: 'oldest',
    scanned: 300,
    found: 12,
    games: '{"wordle":12}',
    skipped: 1,
    state: 'reading',
    progressChannelId: channelId,
    progressMessageId: 'progress',
  });
}

async function addTitles(db, guildId, channelId) {
  const won = { guildId, game: 'wordle', firstDay: TODAY - 7, lastDay: TODAY - 1 };
  const [seasonId, roleId] = [`season-${guildId}`, 'champion'];
  const series = { number: 1, edition: 1, anchorDay: won.lastDay, closed: 1 };
  await addSeason(db, { ...won, ...series, id: seasonId, name: 'Spring', roleId, channelId });
  const title = { ...won, period: 'season', seasonId, userId: ANN.id };
  await replaceTitles(db, { guildId, fromDay: 0 }, [title]);
  // Where the bot still is, this note outlasts a deletion until the role has been taken back.
  await saveRoleHolder(db, { guildId, roleId, userId: guildId === SERVER ? 'other' : ANN.id }, 1);
  const review = { guildId, fromDay: TODAY, dueAt: NOON };
  await db.insertInto('titleReviews').values(review).execute();
}

async function addGame(db, changes, guesses) {
  await saveGame(db, { ...(await openGame(db, aGame(changes))), guesses });
}

async function addRound(db, round, guesses, ending = null) {
  await insertRound(db, round, round.kind !== 'challenge');
  const loaded = await findRound(db, round.id);
  const moves = guesses.map(([player, guess]) => ({ player, guess, playedAt: NOON }));
  await saveRound(db, loaded, { ...loaded, moves, ending }, NOON);
  const board = { messageId: `board-${round.id}`, posting: 0, redrawAt: null };
  await saveDelivery(db, 'rounds', await findRound(db, round.id), board);
}

/** Every row of every table that the database has, in an order that both databases share. */
export async function everyRow(db) {
  const plain = db.withoutPlugins();
  const tables = {};
  for (const { name } of await plain.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(plain);
    tables[name] = rows.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  }
  return tables;
}
