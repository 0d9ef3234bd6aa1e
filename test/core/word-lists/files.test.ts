import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WORD_LANGUAGES } from '../../../src/core/languages/index.ts';
import { readUpload } from '../../../src/core/word-lists/upload.ts';
import { writeList } from '../../../src/core/word-lists/write.ts';
import { familiarWords } from '../../../src/words/familiar.ts';
import { workbook } from '../tables/workbooks.ts';

const FAMILIAR = new Map(WORD_LANGUAGES.map((code) => [code, familiarWords(code)]));
const read = (data, options = {}) =>
  readUpload(Buffer.from(data), { layout: {}, language: 'en', maxWords: 100, ...options }, (code) =>
    FAMILIAR.get(code),
  );
const pairsOf = ({ taken }) => taken.map(({ word, hint }) => [word, hint]);
const bare = (...words) => words.map((word) => [word, '']);

const CASES = readFileSync(new URL('cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(CASES)('$name is read rightly at first', async ({ data, expect: pairs, mayAsk }) => {
  const upload = await read(data);
  // A hint that gives its word away is read rightly too, and then refused by name.
  const spoiled = upload.refused.filter(({ cause }) => cause.code === 'hint-spoils');
  const taken = [...upload.taken, ...spoiled].sort((a, b) => a.line - b.line);
  expect([pairsOf({ taken }), upload.isPlain]).toEqual([pairs, !mayAsk]);
});

/** Each row is a file, and whether it is stored at once or shown first. */
function readsAs(pairs, files) {
  test.each(files)('with %s is %s', async (_, outcome, data) => {
    const upload = await read(data);
    expect([pairsOf(upload), upload.isPlain ? 'stored' : 'shown']).toEqual([pairs, outcome]);
  });
}

describe('a table', () => {
  const FILMS = [
    ['Monsters, Inc.', 'Doors'],
    ['Jaws', 'A shark, a boat'],
    ['Up', ''],
  ];
  const COMMAS = '"Monsters, Inc.",Doors\nJaws,"A shark, a boat"\nUp,\n';
  const SEMICOLONS = 'Monsters, Inc.;Doors\nJaws;A shark, a boat\nUp;\n';
  const records = FILMS.map(([word, hint], id) => ({ id, word, hint }));

  readsAs(FILMS, [
    ['commas', 'stored', `word,hint\n${COMMAS}`],
    ['commas and no header', 'shown', COMMAS],
    ['semicolons', 'stored', `Word;Hint\n${SEMICOLONS}`],
    ['semicolons and no header', 'shown', SEMICOLONS],
    ['tabs', 'stored', `word\thint\n${SEMICOLONS.replaceAll(';', '\t')}`],
    ['tabs and no header', 'shown', SEMICOLONS.replaceAll(';', '\t')],
    ['CRLF', 'stored', `word,hint\n${COMMAS}`.replaceAll('\n', '\r\n')],
    ['CR', 'stored', `word,hint\n${COMMAS}`.replaceAll('\n', '\r')],
    ['a title above the header', 'stored', `Film night, 2027\nword,hint\n${COMMAS}`],
    ['a padded title and a gap', 'stored', `Film night;\n;\nWoord;Hint (optioneel)\n${SEMICOLONS}`],
    ['a title and no header', 'shown', `Film night\n${SEMICOLONS}`],
    ['a code fence', 'shown', `\`\`\`csv\n${COMMAS}\`\`\``],
    ['a Greek header', 'stored', `Λέξη;Βοήθεια\n${SEMICOLONS}`],
    ['a header of its own', 'shown', `Film,Clue\n${COMMAS}`],
    ['a header of titles and descriptions', 'stored', `Title,Description\n${COMMAS}`],
    ["Excel's sep line", 'stored', `sep=;\nword;hint\n${SEMICOLONS}`],
    ['empty rows', 'stored', `\n,\nword,hint\n,\n${COMMAS.replace('\n', '\n\n,\n')},\n`],
    ['empty columns', 'stored', `word,hint\n${COMMAS}`.replace(/^.+$/gm, ',$&,,')],
    ['a repeated header', 'stored', `word,hint\n${COMMAS.replace('\n', '\nword,hint\n')}`],
    ['no quotes', 'stored', 'word,hint\nMonsters, Inc.,Doors\nJaws, A shark, a boat\nUp'],
    ['no quotes and no header', 'shown', 'Monsters, Inc.,Doors\nJaws,A shark, a boat\nUp'],
    ['a line break in a cell', 'stored', `word,hint\n${COMMAS.replace('shark, ', 'shark,\n')}`],
    [
      'other columns',
      'stored',
      'nr,hint,word,year\n1,Doors,"Monsters, Inc.",2001\n2,"A shark, a boat",Jaws,1975\n3,,Up,2009',
    ],
    [
      'Markdown',
      'stored',
      `| Word | Hint |\n|---|:--|\n${SEMICOLONS.replace(/(.+);(.*)/g, '| $1 | $2 |')}`,
    ],
    ['JSON objects', 'stored', JSON.stringify(records)],
    ['JSON objects in an object', 'stored', JSON.stringify({ name: 'Films', words: records })],
    ['JSON lines', 'stored', records.map((record) => JSON.stringify(record)).join('\n')],
    ['JSON pairs', 'shown', JSON.stringify(FILMS)],
    ['one JSON object', 'shown', JSON.stringify(Object.fromEntries(FILMS))],
    ['a workbook', 'stored', workbook({ Films: [['Film night'], [], ['Word', 'Hint'], ...FILMS] })],
    ['a workbook and no header', 'shown', workbook({ Films: FILMS })],
    ['a second sheet', 'shown', workbook({ A: [['Word', 'Hint'], ...FILMS], B: [['Alien']] })],
  ]);
});

describe('a typed list of words and hints', () => {
  const PAIRS = [
    ['otter', 'swims in rivers'],
    ['barn owl', 'hunts at night, mostly'],
    ['jack-snipe', 'a shy wader'],
  ];
  const typed = (write) => PAIRS.map(([word, hint], n) => write(word, hint, n + 1)).join('\n');
  const SIGNS = [
    ' - ',
    ' – ',
    '—',
    '- ',
    ' -- ',
    ': ',
    ':',
    ' : ',
    '::',
    '=',
    ' = ',
    ' => ',
    ' -> ',
    ' → ',
    ' | ',
    '; ',
    ', ',
    ' / ',
    '~',
    ' ... ',
    '\t',
    '\t\t',
    '    ',
    '\n',
  ];

  readsAs(PAIRS, [
    ...SIGNS.map((sign) => [
      JSON.stringify(sign),
      'shown',
      typed((word, hint) => word + sign + hint),
    ]),
    ['brackets', 'shown', typed((word, hint) => `${word} (${hint})`)],
    ['numbers', 'shown', typed((word, hint, n) => `${n}. ${word} - ${hint}`)],
    ['a column of numbers', 'shown', typed((word, hint, n) => `${n}\t${word}\t${hint}`)],
    ['bullets', 'shown', typed((word, hint) => `- ${word}: ${hint}`)],
    ['bold words', 'shown', typed((word, hint) => `- **${word}**: ${hint}`)],
    ['a title', 'shown', `Vocabulary week 3\n\n${typed((word, hint) => `${word} = ${hint}`)}`],
    ['a comment', 'shown', `# word: hint\n${typed((word, hint) => `${word}: ${hint}`)}`],
    ['the hints first', 'shown', typed((word, hint) => `${hint};${word}`)],
    ['questions first', 'shown', `Question;Answer\n${typed((word, hint) => `${hint};${word}`)}`],
    ['an unknown header', 'shown', `Animal;Habit\n${typed((word, hint) => `${word};${hint}`)}`],
    [
      'a category first',
      'shown',
      `category;name;note\n${typed((word, hint) => `wild;${word};${hint}`)}`,
    ],
    ['one column of a workbook', 'shown', workbook({ A: PAIRS.map((pair) => [pair.join(' - ')]) })],
    ['JSON strings', 'shown', JSON.stringify(PAIRS.map((pair) => pair.join(': ')))],
    [
      "Anki's every column",
      'stored',
      `#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n${typed((word, hint) => `"x#Y";Basic;Birds;${word}[sound:a.mp3];<div>${hint}</div>;wild`)}`,
    ],
  ]);
});

describe('a plain list', () => {
  const WORDS = ['otter', 'barn owl', 'heron', 'stoat'];
  const LINES = WORDS.join('\n');
  const each = (write) => WORDS.map((word, n) => write(word, n + 1)).join('\n');

  readsAs(bare(...WORDS), [
    ['nothing else', 'stored', LINES],
    ['empty lines between', 'stored', WORDS.join('\n\n')],
    ['trailing spaces', 'stored', each((word) => ` ${word} \t`)],
    ['quotes', 'stored', each((word) => `"${word}"`)],
    ['bullets', 'stored', each((word) => `• ${word}`)],
    ['numbers', 'stored', each((word, n) => `${n}) ${word}`)],
    ['a header', 'stored', `Words\n${LINES}`],
    ['a workbook', 'stored', workbook({ A: WORDS.map((word) => ['', word]) })],
    ['a name in JSON', 'stored', JSON.stringify({ words: WORDS })],
    ['bare numbers', 'shown', each((word, n) => `${n} ${word}`)],
    ['a title', 'shown', `Animals\n${LINES}`],
    ['a title and a gap', 'shown', `animals\n\n${LINES}`],
    ['a title that says so', 'shown', `spelling list 4\n${LINES}`],
    ['a title above numbers', 'shown', `animals\n${each((word, n) => `${n}. ${word}`)}`],
    ['a title and a header', 'shown', `Film night\n\nword\n${LINES}`],
    ['comments', 'shown', `# by Ms Lee\n${LINES}\n// more soon`],
    ['groups', 'shown', '[Wet]\notter\nbarn owl\n\nDry:\nheron\n== More ==\nstoat'],
    ['titled groups', 'shown', 'Wet:\notter\nbarn owl\n\nDry:\nheron\nstoat'],
    ['groups under capitals', 'shown', 'Wet\notter\nbarn owl\n\nDry\nheron\nstoat'],
    ['letters', 'stored', each((word, n) => `${'abcd'[n - 1]}) ${word}`)],
    ['boxes to tick', 'stored', each((word) => `- [ ] ${word}`)],
    ['JSON objects', 'stored', JSON.stringify(WORDS.map((word) => ({ word })))],
    ['JSON groups', 'shown', JSON.stringify([{ category: 'Wild', words: WORDS }])],
    ['YAML', 'shown', `words:\n${each((word) => `  - ${word}`)}`],
    ['HTML', 'shown', `<ul>\n${each((word) => `<li>${word}</li>`)}\n</ul>`],
    ['a comma after each', 'shown', each((word) => `${word},`)],
    ['quotes and commas', 'shown', each((word) => `'${word}',`)],
    ['counts', 'shown', each((word, n) => `${word},${n}`)],
    ['semicolons on one line', 'shown', WORDS.join('; ')],
    ['bars on one line', 'shown', WORDS.join('|')],
    ['dashes on one line', 'shown', WORDS.join(' - ')],
    ["a program's array", 'shown', `const words = ['${WORDS.join("', '")}'];`],
    [
      'a comment and a comma too many in JSON',
      'stored',
      `// mine\n[\n${each((word) => `"${word}",`)}\n]`,
    ],
  ]);

  readsAs(bare('otter', 'heron', 'stoat', 'vole', 'newt', 'wren'), [
    ['spaces on one line', 'shown', 'otter heron stoat vole newt wren'],
    ['three to a line', 'shown', 'otter, heron, stoat,\nvole, newt, wren'],
    ['frequencies', 'shown', 'otter 91\nheron 52\nstoat 9\nvole 8\nnewt 7\nwren 1'],
  ]);

  test.each([
    [['apple']],
    [['The Lion King', 'Back to the Future', 'The Wizard of Oz']],
    [['apple', 'Paris', 'pear', 'ice cream']],
    [['Hund', 'Katze', 'laufen', 'Haus']],
    [['Jaws', 'Monsters, Inc.', 'Up', '20,000 Leagues Under the Sea', 'Alien']],
    [['Mission: Impossible', 'Spider-Man', 'Face/Off', 'Toy Story 3', 'Se7en']],
    [['t-shirt', 'socks', 'hat', "rock 'n' roll"]],
    [['apple', 'pear', 'word', 'hint']],
    [['1. FSV Mainz', 'Ajax']],

    [['café', 'tea', 'milk']],
    [['OTTER', 'HERON', 'STOAT']],
  ])('%j is stored as it is', async (lines) => {
    const upload = await read(lines.join('\n'));
    expect([pairsOf(upload), upload.isPlain]).toEqual([bare(...lines), true]);
  });

  test.each([
    'otter - swims\nheron\nstoat\nvole\nnewt',
    'Jaws;A shark\nUp\nFargo',
    'otter: swims\nheron\nstoat',
    'otter (n)\nheron\nrun',
    'otter/S\nheron/M\nstoat',
    'otter-swims\nheron-wades',
    'answer\napple\narrow',
    'ANIMALS\notter\nheron\nFRUIT\napple\npear',
    'Animals\notter\nheron\nFruit\napple\npear',
    'Countries\nFrance\nSpain',
    'go went gone\nsee saw seen',
    'otter A swimming mammal\nheron A wading bird',
    'otter "swims"\nheron "wades"',
    'otter. Swims.\nheron. Wades.',
    'otter、heron、stoat',
    'Jaws 1975\nToy Story 1995',
    '12 Monkeys\n21 Grams',
    'I, Robot\nMonsters, Inc.',
    'ice_cream\napple_pie',
    'cafÃ©\ntea',
    'Word,Answer,Hint\notter,nutria,swims',
    'otter,swims\nheron,wades\nstoat,hunts\nvole,digs\nword,hint\nnewt,crawls',
    '#separator:tab\nnutria\totter\tswims',
    'Birds\nHeron\nWren\n\nMammals\nOtter\nStoat',
    'Name\nOtter\nHeron',
    'otter\nheron\nstoat\n\nTotal: 3',
    'Planets\nMercury\nVenus\nEarth\nMars\nJupiter',
    'pets\ndog\ncat\nhamster',
    'vocabulary\notter\nheron',
    'hint\nswims\nwades',
    'perro\ndog\ngato\ncat\ncaballo\nhorse\nconejo\nrabbit',
    'house\nmaison\napple\npomme',
    'perro\ndog\ngato\ncat',
    'sun\nSonne\ndog\nHund',
    'formaggio\ncheese\nlatte\nmilk\nuovo\negg\nburro\nbutter\nzucchero\nsugar\nmela\napple',
  ])('%j is not stored unseen', async (text) => {
    expect((await read(text)).isPlain).toBe(false);
  });

  test('that starts with its own name is not stored unseen', async () => {
    const text = 'Kitchen\nSpoon\nKettle\nOven';
    expect((await read(text, { listName: 'Week 3' })).isPlain).toBe(true);
    expect((await read(text, { listName: 'kitchen' })).isPlain).toBe(false);
  });

  test('may have as many rows as the limit, besides its header and empty rows', async () => {
    expect((await read(`Title\nword,hint\n${'cat,\n,\n'.repeat(100)}`)).isTooLong).toBe(false);
    expect((await read('cat\n'.repeat(101))).isTooLong).toBe(true);
    expect((await read(`${'# a\n'.repeat(1050)}${'cat\n'.repeat(101)}`)).isTooLong).toBe(true);
  });

  test('is read in time that grows with its size', async () => {
    const upload = await read(`"a" b\n${',\n'.repeat(2e6)}otter`);
    expect(upload.taken.at(-1)).toMatchObject({ line: 2_000_002, word: 'otter' });
  }, 30_000);
});

test('what the manager chooses replaces the guess', async () => {
  const layout = { separator: 'semicolon', header: true, words: 2, hints: 0 };
  const upload = await read('a;b;c\nI, Robot;x;Asimov', { layout });
  expect([upload.layout, pairsOf(upload)]).toEqual([
    { ...layout, sheet: 0 },
    [['Asimov', 'I, Robot']],
  ]);
});

describe('the letters of a list', () => {
  const english = Array.from(
    { length: 60 },
    (_, n) => `ab${'c'.repeat(n % 8)}${'d'.repeat(n / 8)}`,
  );

  test.each([
    [['feliz año', 'gato'], 'en', 'es', 'es'],
    [['pingüino', 'tejón', 'gato'], 'en', 'es', 'es'],
    [['pingüino', 'gato'], 'es', undefined, 'es'],
    [['schön', 'Straße'], 'en', 'de', 'de'],
    [['garçon', 'être', 'bœuf'], 'en', 'fr', 'fr'],
    [['γάτα', 'σκύλος'], 'en', 'el', 'el'],
    [['cat', 'dog'], 'el', 'en', 'en'],
    [['cat', 'dog'], 'de', undefined, 'de'],
    [['ruïne', 'reünie'], 'nl', undefined, 'nl'],
    [[...english, 'piñata'], 'en', 'es', 'en'],
  ])('%j in %s suggest %s', async (words, language, suggested, shown) => {
    const upload = await read(words.join('\n'), { language });
    expect(upload).toMatchObject({ suggested, language: shown, isPlain: !suggested });
  });

  test('are not questioned in a language that was chosen', async () => {
    const upload = await read('schon\nschön', { isLanguageChosen: true });
    expect(upload).toMatchObject({ isPlain: true, refused: [{ cause: { code: 'repeated' } }] });
  });
});

describe('a written list', () => {
  test('holds no formula', () => {
    expect(writeList([{ written: '=SUM(A)', hint: '@home' }])).toBe(
      '\ufeffword,hint\r\n"\'=SUM(A)","\'@home"\r\n',
    );
  });

  test('reads back as it was', async () => {
    const text = (pattern) => fc.stringMatching(pattern).map((cell) => cell.replace(/ +/g, ' '));
    const word = text(/^[a-c1,;"=@-][a-c0,;"' -]{0,8}[a-c]{2}$/).filter(
      (cell) => !/^(-|\d+) /.test(cell),
    );
    const hint = fc.oneof(text(/^[x-z1,;"=@-][x-z0,;:"' ]{0,8}[x-z,"]$/), fc.constant(''));
    const pairs = fc.uniqueArray(fc.tuple(word, hint), { minLength: 1, selector: ([one]) => one });
    await fc.assert(
      fc.asyncProperty(pairs, async (given) => {
        const file = writeList(given.map(([written, hint]) => ({ written, hint })));
        expect(pairsOf(await read(file))).toEqual(given);
      }),
      { seed: 1 },
    );
  });
});
