// The time that reading one message takes, in a server with no games of its own and with fifty.
import { readFileSync } from 'node:fs';
import { BUILT_IN, Catalogue, readActivityRecap } from '../src/core/dailies/index.ts';
import { definitionOf, learn } from '../src/core/teaching/index.ts';
import { heading, judge, median, ms, show } from './support/figures.ts';

const TAUGHT_GAMES = 50;
const TODAY = 20_770;
const LONGEST_MESSAGE = 4000;
const CHAT = [
  'morning all',
  'lol',
  'e',
  'who is in for lunch at 12:30?',
  'that took me way too long, I had three letters from the second guess on',
  'Wordle was brutal today',
  'I got 3/6 on Wordle today, best all week',
  'the purple one in connections is always a stretch',
  'https://example.com/articles/2026/10/06/a-long-read?ref=chat',
  '<@100000000000000101> are you coming on Friday? 🎉🎉',
  'heeft iemand het woord van vandaag al?',
  'καλημέρα σε όλους, τι ώρα είναι το ραντεβού;',
  'ok',
  'Wordle 1,563 took me 4 tries and 6 minutes',
  'same 😂',
  'my train is 20 minutes late again so start without me',
  'can you zip the 3 photos and send them over',
  'nice one!',
  'I keep opening with the same word and it keeps letting me down. '.repeat(4),
  'brb',
  'did anyone watch the match last night',
];
const FILLERS = [
  ...' \n*1#>🟩🌎💡🟥',
  ...['1 ', '1,000', '1:11', '🟩🟩🟩 ', '🟩🟩🟩a', '🟩🟨🟩🟩\n', '4️⃣', '🔵 ', '> ', '"', '“a'],
  ...['Archive ', 'www.', ':green_square', ':one:', '\u0301\u0323', '1 1/6 ', '🟩 1 ', '\n3/6: @'],
];

const textsOf = (name: string): string[] =>
  readFileSync(new URL(`../test/core/dailies/cases/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line): string => JSON.parse(line).text);
const unknown = ['unknown-games', 'other-games'].flatMap(textsOf);
const samples = [...['games', 'more-games', 'shares', 'recaps'].flatMap(textsOf), ...unknown];

/** The sample games that are not built in, and made-up ones to make up the number. */
function taughtCatalogue(): Catalogue {
  const madeUp = ['Brick', 'Flume', 'Jumbl', 'Knot', 'Orbit', 'Vault', 'Yarn', 'Echo'].flatMap(
    (stem) =>
      [`${stem}le`, `Daily ${stem}`, `Tri${stem.toLowerCase()}`].map(
        (name) => `${name} #12 3/6\n🟥🟥🟩`,
      ),
  );
  const games = [...unknown, ...madeUp].flatMap((text, index) => {
    const lesson = learn({ text, sentDay: TODAY });
    return lesson.ok ? definitionOf(lesson, lesson.candidates[0], { id: `taught-${index}` }) : [];
  });
  const taught = [...new Map(games.map((game) => [game.name, game])).values()].slice(
    0,
    TAUGHT_GAMES,
  );
  if (taught.length < TAUGHT_GAMES) throw new Error(`Only ${taught.length} games were taught`);
  return new Catalogue({ taught });
}
const withTaught = taughtCatalogue();

/** Each sample repeated, whole and as its heading, and followed or preceded by each filler. */
function longTexts(): string[] {
  const fill = (unit: string, length = LONGEST_MESSAGE): string => ''.padEnd(length, unit);
  const headings = [...new Set(samples.map((sample) => sample.split('\n', 1)[0] ?? ''))];
  return [
    fill(samples.join('\n')),
    fill(headings.join(' ')),
    ...samples.map((sample) => fill(`${sample}\n`)),
    ...headings.map((line) => fill(`${line} `)),
    ...FILLERS.flatMap((filler, turn) =>
      headings
        .filter((_, index) => index % 3 === turn % 3)
        .flatMap((line) => {
          const rest = fill(filler, LONGEST_MESSAGE - line.length - 1);
          return [`${line}\n${rest}`, `${rest} ${line}`];
        }),
    ),
  ];
}

function timeOf(job: () => unknown): number {
  const start = performance.now();
  job();
  return performance.now() - start;
}

function microsecondsForChat(catalogue: Catalogue): number {
  const rounds = 500;
  const total = timeOf(() => {
    for (let round = 0; round < rounds; round++)
      for (const text of CHAT) catalogue.read(text, TODAY);
  });
  return (1000 * total) / (rounds * CHAT.length);
}

heading('Chat that is no result');
const pairs = Array.from({ length: 41 }, () => ({
  builtIn: microsecondsForChat(BUILT_IN),
  taught: microsecondsForChat(withTaught),
}));
show('a message', `${median(pairs.map(({ builtIn }) => builtIn)).toFixed(2)} µs`);
show(
  `with ${TAUGHT_GAMES} taught games`,
  `${median(pairs.map(({ taught }) => taught)).toFixed(2)} µs`,
);
const ratio = median(pairs.map(({ builtIn, taught }) => taught / builtIn));
judge('against none', `${ratio.toFixed(2)}x`, 'at most 2x', ratio <= 2);

heading(`Texts of ${LONGEST_MESSAGE} characters, built to be slow`);
const texts = longTexts();
// The best of three leaves out the pauses of the garbage collector and of other processes.
const times = texts.map((text) =>
  Math.min(
    ...[1, 2, 3].map(() => timeOf(() => [withTaught.read(text, TODAY), readActivityRecap(text)])),
  ),
);
const slowest = Math.max(...times);
show('texts', texts.length);
show('the slowest starts with', JSON.stringify(texts[times.indexOf(slowest)]?.slice(0, 40)));
judge('the slowest', ms(slowest), 'at most 20 ms', slowest <= 20);

heading(`Learning from texts of ${LONGEST_MESSAGE} characters`);
const lessons = texts
  .filter((_, index) => index % 40 === 0)
  .map((text) => timeOf(() => learn({ text, sentDay: TODAY })));
show('texts', lessons.length);
judge('the slowest', ms(Math.max(...lessons)), 'at most 500 ms', Math.max(...lessons) <= 500);
