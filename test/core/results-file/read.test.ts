import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { DAY, isoDate } from '../../../src/core/calendar.ts';
import { resultsIn } from '../../../src/core/results-file/collector.ts';
import { readResults } from '../../../src/core/results-file/index.ts';
import { factsOf, MAX_RESULTS } from '../../../src/core/results-file/model.ts';
import { dateCell, timeCell, workbook } from '../tables/workbooks.ts';

const game = (id, dayZero, scoring) =>
  factsOf({ id, name: id, dayZero, scoring: { better: 'lower', loss: null, ...scoring } });
const wordle = game('wordle', '2021-06-19', {
  unit: 'guesses',
  best: 1,
  bands: [1, 2, 3, 4, 5],
  loss: 7,
  outOf: 6,
});
const mini = game('mini', undefined, { unit: 'seconds', best: 0, bands: [30, 60] });
const groups = game('groups', '2023-06-11', {
  unit: 'mistakes',
  best: 0,
  bands: [0, 1, 2],
  loss: 4,
});
const geo = game('geo', '2023-05-31', {
  unit: 'points',
  better: 'higher',
  best: 50_000,
  bands: [45_000],
});
const today = Date.parse('2026-03-01') / DAY;

const read = (data, options = {}) =>
  readResults(Buffer.from(data), {
    games: [wordle, mini, groups],
    game: wordle,
    today,
    ...options,
  });
const linesOf = (file) =>
  file.ok
    ? [...resultsIn(file)].map(
        ({ day, player, won, score }) =>
          `${isoDate(day)} ${file.players[player].name} ${won ? score : 'X'}`,
      )
    : file;
const named = ({ unreadable }) =>
  unreadable.map(({ column, line, cause }) => `${column}${line} ${cause}`);

describe('a sheet', () => {
  const SCORES = ['4,X', '3,', '6,2'];
  const RESULTS = [
    '2026-01-12 Ann 4',
    '2026-01-12 Bob X',
    '2026-01-13 Ann 3',
    '2026-01-14 Ann 6',
    '2026-01-14 Bob 2',
  ];
  const keyed = (heading, write) =>
    [`${heading},Ann,Bob`, ...SCORES.map((row, n) => `${write(12 + n)},${row}`)].join('\n');
  const CLEAN = keyed('Date', (day) => `2026-01-${day}`);
  const withColumn = (...cells) =>
    CLEAN.split('\n')
      .map((row, n) => `${row},${cells[n]}`)
      .join('\n');
  const DATES = [
    'D/1/2026',
    '1/D/2026',
    'D-01-2026',
    'D.01.26',
    '2026/1/D',
    '202601D',
    '2026-01-DT08:30:00Z',
    '1/D/2026 0:00',
    'D Jan 2026',
    'D-Jan-26',
    '"Monday, January Dth, 2026"',
    'ma D januari 2026',
    'D Ιανουαρίου 2026',
  ];

  test.each([
    ['nothing else', CLEAN],
    ...DATES.map((form) => [`dates as ${form}`, keyed('Date', (day) => form.replace('D', day))]),
    ['dates without a format', keyed('Date', (day) => 46_022 + day)],
    ['puzzle numbers', keyed('#', (day) => 1656 + day)],
    ['puzzle numbers as shared', keyed('', (day) => `"Wordle 1,${656 + day}"`)],
    ['numbers and dates', keyed('Wordle no.,Day', (day) => `${1656 + day},${day} Jan`)],
    ['a count of rows', keyed('#,Date', (day) => `${day - 11},2026-01-${day}`)],
    ['weekdays', keyed('Day,Date', (day) => `Mon,2026-01-${day}`)],
    ...[';', '\t', '|'].map((sign) => [JSON.stringify(sign), CLEAN.replaceAll(',', sign)]),
    ['UTF-16', Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['a title', `Wordle 2026,,\nSince 1 Jan 2026\n,,\n${CLEAN}`],
    ['a title that is a date', `2026-02-01\n${CLEAN}`],
    ['empty rows and columns', CLEAN.replace(/^.+$/gm, ',$&,,\n,,')],
    ['totals', `${CLEAN}\n\nTotal,13,9\nAverage,4.33,4.5\n,3,2`],
    ['totals on top', CLEAN.replace('\n', '\nAverage,4,5\n')],
    [
      'a tally below numbers',
      `${keyed('#', (day) => 1656 + day)}\nTotal,13,9\n1,0,0\n2,0,1\n3,1,0`,
    ],
    ['a column of averages', withColumn('Average', 4, 3, 4)],
    ['a column of answers', withColumn('Word', 'CRANE', 'SLATE', 'OTTER')],
    ['days to come', `${CLEAN}\n2026-12-30,,\n2026-12-31,,`],
    ['fractions', CLEAN.replace(/,([\dX])/g, ',$1/6')],
    ['fractions that became dates', CLEAN.replace(/,(\d)/g, ',$1-Jun')],
    ['7 for a loss, and a dash', CLEAN.replace('X', '7').replace('3,\n', '3.0,-\n')],
    ['a second header', CLEAN.replace('2026-01-14,6,2', 'Date,Bob,Ann\n2026-01-14,2,6')],
    [
      'a workbook',
      workbook({
        Notes: [['Be nice']],
        Scores: [
          ['Our Wordle'],
          [],
          ['Date', 'Ann', 'Bob'],
          [dateCell('2026-01-12'), dateCell('2026-04-06'), 'x'],
          [dateCell('2026-01-13'), dateCell('2026-06-03')],
          [dateCell('2026-01-14'), 6, 2],
          ['Total', 13, 9],
        ],
      }),
    ],
  ])('with %s reads like a clean one', async (_, data) => {
    const file = await read(data);
    expect(file.ok ? [linesOf(file).sort(), named(file)] : file).toEqual([RESULTS, []]);
  });

  test('is summed up, with what was skipped', async () => {
    expect(await read(`${withColumn('Notes', 'hard', '', '')}\nTotal,13,9`)).toMatchObject({
      kind: 'sheet',
      count: 5,
      games: [{ id: 'wordle', count: 5, firstDay: today - 48, lastDay: today - 46 }],
      players: [
        { name: 'Ann', count: 3 },
        { name: 'Bob', count: 2 },
      ],
      skipped: [{ text: 'Total' }, { text: 'Notes' }],
    });
  });

  test('has each unreadable cell named', async () => {
    const rows = [
      '2026-01-15,9,4/5',
      '2026-02-31,1,1',
      'later,2,2',
      '2026-01-12,5,X',
      '2027-01-01,3,3',
    ];
    const file = await read([CLEAN, ...rows].join('\n'));
    expect(linesOf(file)).toEqual(RESULTS);
    expect(named(file).sort()).toEqual([
      'A6 date',
      'A7 date',
      'A9 no-puzzle',
      'B5 score',
      'B8 conflict',
      'C5 score',
    ]);
  });

  test('keeps two players of one name apart, and hard mode', async () => {
    const file = await read('Date,Max,Max\n2026-01-12,4/6*,3');
    expect(file.players.map(({ name }) => name)).toEqual(['Max', 'Max (C)']);
    expect([...resultsIn(file)].map(({ hard }) => hard)).toEqual([true, false]);
  });

  test.each([
    [mini, ['1:23', '0:47', '1:05:00', '83', '2m 5s'], [83, 47, 3900, 83, 125]],
    [mini, ['0:01:23', '1:05:00'], [83, 3900]],
    [mini, ['1:23', '25:10:00'], [83, 1510]],
    [mini, ['1:23:00 AM', '12:47:00 AM'], [83, 47]],
    [mini, [timeCell(1, 23), timeCell(25, 10)], [83, 1510]],
    [mini, [timeCell(0, 1, 23), timeCell(0, 2)], [83, 120]],
    [groups, [0, 3, 4, 'X'], [0, 3, null, null]],
    [
      geo,
      ['41,415', '45.000', '42 100', 43_000, 44_000, 45_001, 46_000],
      [41_415, 45_000, 42_100, 43_000, 44_000, 45_001, 46_000],
    ],
  ])('of $id reads scores in its unit (%#)', async (game, cells, scores) => {
    const rows = cells.map((cell, n) => [`2026-01-1${n}`, cell]);
    const file = await read(workbook({ A: [['Date', 'Ann'], ...rows] }), { game });
    expect([...resultsIn(file)].map(({ score }) => score)).toEqual(scores);
  });

  test.each(['Ann,Bob\n4,3\n2,5', '2026-01-12,4,3\n2026-01-13,2,5', 'otter\nheron', ''])(
    '%j is no table of results',
    async (text) => {
      expect(await read(text)).toEqual({ ok: false, code: 'no-table' });
    },
  );

  describe('asks', () => {
    test('for its game', async () => {
      expect(await read(CLEAN, { game: undefined })).toMatchObject({ ask: 'game' });
    });

    test('about dates that read two ways', async () => {
      const text = 'Date,Ann\n01/01/2025,3\n02/01/2025,4';
      expect(await read(text)).toMatchObject({
        ask: 'dateOrder',
        cell: { line: 3, text: '02/01/2025' },
        readings: [
          { order: 'day-first', day: Date.parse('2025-01-02') / DAY },
          { order: 'month-first', day: Date.parse('2025-02-01') / DAY },
        ],
      });
      expect(linesOf(await read(text, { dateOrder: 'month-first' }))[1]).toBe('2025-02-01 Ann 4');
      expect(await read(`${text}\n13/01/2025,2\n01/14/2025,2`)).toMatchObject({ ask: 'dateOrder' });
    });

    test('for a year that it does not give', async () => {
      const text = 'Date,Ann\n31 Dec,3\n1 Jan,4';
      expect(await read(text)).toMatchObject({
        ask: 'year',
        likely: 2025,
        cell: { text: '31 Dec' },
      });
      expect(linesOf(await read(text, { year: 2023 }))).toEqual([
        '2023-12-31 Ann 3',
        '2024-01-01 Ann 4',
      ]);
    });

    test('which of its sheets to read', async () => {
      const month = (date) => [
        ['Date', 'Ann'],
        [date, 3],
      ];
      const file = workbook({ Jan: month('2026-01-05'), Feb: month('2026-02-05') });
      expect(await read(file)).toMatchObject({
        ask: 'sheet',
        sheets: [{ name: 'Jan' }, { name: 'Feb' }],
      });
      expect(linesOf(await read(file, { sheet: 1 }))).toEqual(['2026-02-05 Ann 3']);
      expect((await read(file, { sheet: 'all' })).players).toMatchObject([{ count: 2 }]);
    });
  });

  test('may hold 200,000 results and no more', async () => {
    const names = Array.from({ length: 1000 }, (_, n) => `p${n}`);
    const rows = Array.from(
      { length: MAX_RESULTS / 1000 },
      (_, n) => `${1000 + n}${',4'.repeat(1000)}`,
    );
    const text = [`#,${names}`, ...rows].join('\n');
    expect((await read(text)).count).toBe(MAX_RESULTS);
    expect(await read(`${text}\n1500,4`)).toEqual({ ok: false, code: 'too-many-results' });
  }, 30_000);
});

describe('a sheet that is laid out otherwise', () => {
  const RESULTS = ['2026-01-12 Ann 4', '2026-01-12 Bob X', '2026-01-13 Ann 3'];

  test.each([
    'Player,2026-01-12,2026-01-13\nAnn,4,3\nBob,X,',
    'Our Wordle\n\n,12 Jan 2026,13 Jan 2026,Total\nAnn,4/6,3/6,7\nBob,X/6,-,7\nAverage,5.5,3,',
    'Puzzle,1668,1669\nAnn,4,3\nBob,7,',
    'Date,Name,Score\n2026-01-12,Ann,4\n2026-01-12,Bob,X\n2026-01-13,Ann,3\n2026-01-13,Bob,',
    'Speler;Puzzel;Pogingen;Punten\nAnn;1668;4;3\nBob;1668;X;0\nAnn;1669;3;4',
    'Timestamp,Game,Your name,Score\n1/12/2026 9:05:00,Wordle,Ann,4/6\n1/12/2026 9:06:00,Wordle,Bob,X/6\n1/13/2026 8:00:00,Mini,Bob,5\n1/13/2026 8:00:00,Wordle,Ann,3/6',
    'Date,Ann,Bob,Player,Best score,Result\n2026-01-12,4,X,Ann,4,won\n2026-01-13,3,,Ann,3,won',
  ])('%j', async (text) => {
    expect(linesOf(await read(text))).toEqual(RESULTS);
  });

  test('names its cells as the spreadsheet does', async () => {
    const turned = await read('Player,2026-01-12,2026-01-13\nAnn,4,3\n\nBob,2,nine');
    const list = await read('Date,Name,Score\n2026-01-12,,4\n2026-01-12,Bob,9');
    expect([named(turned), named(list)]).toEqual([['C4 score'], ['B2 player', 'C3 score']]);
  });
});

describe('a taught game', () => {
  const scoring = { unit: 'points', better: 'higher', best: 0, bands: [], byPlacing: true };
  const taught = game('taught', undefined, { ...scoring, decimals: true });
  const scoresOf = (file) => [...resultsIn(file)].map(({ score }) => score);

  test('keeps decimals and signs, and does not guess what 1.234 is', async () => {
    const file = await read('Date;A;B;C;D\n2026-01-13;12,5;-3;0.125;9000\n2026-01-14;1.234', {
      game: taught,
    });
    expect([scoresOf(file), named(file)]).toEqual([[12.5, -3, 0.125, 9000], ['B3 score']]);
  });

  test('is read from an export as it was written', async () => {
    const text = 'day,game,user_id,name,won,score\n2026-01-13,taught,,Ann,true,-1.234';
    expect(scoresOf(await read(text, { game: taught }))).toEqual([-1.234]);
  });
});

describe('an export', () => {
  const ID = '123456789012345678';
  const EXPORT = [
    '\ufeffday,game,number,user_id,name,won,score,unit,points,source',
    `2026-01-02,wordle,1658,${ID},'=Ann,true,4,guesses,3,paste`,
    `2026-01-02,groups,936,${ID},'=Ann,false,4,mistakes,0,paste`,
    `2026-01-13,mini,,223456789012345678,"Bob, Jr.",true,83,seconds,4,paste`,
    `2026-01-13,wordle,1669,223456789012345678,"Bob, Jr.",false,,guesses,0,recap`,
  ].join('\r\n');
  const RESULTS = [
    '2026-01-02 =Ann 4',
    '2026-01-02 =Ann X',
    '2026-01-13 Bob, Jr. 83',
    '2026-01-13 Bob, Jr. X',
  ];
  const resaved = EXPORT.replace(/2026-01-(\d\d)/g, '$1-01-2026')
    .replace(/,(?! )/g, ';')
    .replaceAll('true', 'WAAR')
    .replaceAll('false', 'ONWAAR')
    .replace(/\d{18}/g, '1,23457E+17');

  test.each([
    ['as it was written', EXPORT, ID],
    ['gzipped', gzipSync(EXPORT), ID],
    ['with its ids rounded', EXPORT.replaceAll('678,', '000,'), undefined],
    ['twice over', `${EXPORT}\r\n${EXPORT}`, ID],
    ['saved by a Dutch spreadsheet', resaved, undefined],
  ])('%s gives its results', async (_, data, userId) => {
    const file = await read(data, { game: undefined });
    expect([linesOf(file), named(file), file.kind]).toEqual([RESULTS, [], 'export']);
    expect(file.players[0].userId).toBe(userId);
    expect([...resultsIn(file)].map(({ game, score }) => `${game} ${score}`)).toEqual([
      'wordle 4',
      'groups 4',
      'mini 83',
      'wordle null',
    ]);
  });

  test('gives only the game that was asked for', async () => {
    expect((await read(EXPORT)).games).toMatchObject([{ id: 'wordle', count: 2 }]);
  });

  test('has each unreadable cell named', async () => {
    const rows = [
      `2026-01-03,chess,,${ID},Ann,true,4`,
      `2026-01-03,wordle,,${ID},Ann,true,7`,
      `soon,mini,,${ID},Ann,true,4`,
      '2026-01-03,wordle,,,,true,4',
      `2026-01-03,mini,,${ID},Ann,false,`,
    ];
    const file = await read([EXPORT, ...rows].join('\n'), { game: undefined });
    expect(named(file)).toEqual(['B6 game', 'G7 score', 'A8 date', 'D9 player', 'G10 score']);
  });
});
