import { readFileSync } from 'node:fs';
import { analyse, type Vocabulary } from '../src/core/coach/analysis.ts';
import { characters, fold, isWord } from '../src/core/letters.ts';
import { readLines } from '../src/core/text-file.ts';
import { DAILY_LENGTH, MAX_LENGTH, TURNS, type Wordle } from '../src/core/wordle/rules.ts';
import { coachVocabulary } from '../src/words/coach-vocabulary.ts';
import { foldAll, readOfLength } from '../src/words/data-file.ts';
import { selfPlay } from '../test/support/self-play.ts';

const TIMED_GAMES = 30;

interface Lists {
  readonly answers: readonly string[];
  readonly accepted: readonly string[];
  /** For the built-in lists this reads their files, as each analysis in the bot does. */
  vocabulary(): Vocabulary;
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function readFile(file: string): string[] {
  const lines = readLines(readFileSync(file)) ?? fail(`${file} is not UTF-8 or UTF-16 text`);
  return [...new Set(lines.map(({ text }) => fold(text)).filter(isWord))];
}

/** Files that mix lengths, as those in data/ do, are played at five letters. */
function readLists([answersFile, guessesFile, ...extra]: string[]): Lists {
  if (!answersFile) {
    const vocabulary = (): Vocabulary => coachVocabulary('en', DAILY_LENGTH);
    const accepted = foldAll('en', readOfLength('en', 'guesses', DAILY_LENGTH));
    return { answers: vocabulary().suggestions, accepted, vocabulary };
  }
  if (!guessesFile || extra.length > 0) {
    fail('Usage: npm run bench:solver [answers-file guesses-file]');
  }
  const listed = readFile(answersFile);
  const [only = 0, ...others] = new Set(listed.map((word) => characters(word).length));
  const length = others.length > 0 ? DAILY_LENGTH : only;
  const fits = (word: string): boolean => word.length === length;
  if (length > MAX_LENGTH || !listed.some(fits)) {
    fail(`${answersFile} needs words of one length, ${MAX_LENGTH} letters at most`);
  }
  const answers = listed.filter(fits);
  const suggestions = [...new Set([...answers, ...readFile(guessesFile).filter(fits)])];
  const familiar = answers.map((word) => ({ word, weight: 100 }));
  return { answers, accepted: suggestions, vocabulary: () => ({ familiar, suggestions }) };
}

function reportPlay(games: readonly string[][]): void {
  const turns = games.map((game) => game.length);
  const worst = Math.max(...turns);
  const average = turns.reduce((sum, count) => sum + count) / turns.length;
  const taking = (count: number): number => turns.filter((other) => other === count).length;
  const spread = Array.from({ length: worst }, (_, index) => `${index + 1}: ${taking(index + 1)}`);
  const won = turns.filter((count) => count <= TURNS).length;
  console.log(`Opening:  ${games[0]?.[0]}`);
  console.log(`Won:      ${won} of ${games.length} within ${TURNS} guesses, worst ${worst}`);
  console.log(`Average:  ${average.toFixed(3)} guesses (${spread.join(', ')})`);
}

/** Six arbitrary guesses keep many answers open for long, which is the most work for the coach. */
function carelessGames(answers: readonly string[], words: readonly string[]): Wordle[] {
  const pick = (words: readonly string[], seed: number): string =>
    words[(seed * 7919) % words.length] ?? '';
  return Array.from({ length: TIMED_GAMES }, (_, game) => ({
    answer: pick(answers, game),
    guesses: Array.from({ length: TURNS }, (_, turn) => pick(words, game * TURNS + turn)),
    hard: false,
  }));
}

function reportTimes(label: string, games: readonly Wordle[], lists: Lists): void {
  const times = games
    .map((game) => {
      const start = performance.now();
      analyse(game, lists.vocabulary());
      return Math.round(performance.now() - start);
    })
    .sort((a, b) => a - b);
  const median = times[times.length >> 1];
  console.log(`Analysis: median ${median} ms, slowest ${times.at(-1)} ms (${label})`);
}

const lists = readLists(process.argv.slice(2));
const vocabulary = lists.vocabulary();
const { familiar, suggestions } = vocabulary;
console.log(
  `Lists:    ${lists.answers.length} answers among ${familiar.length} familiar words, ${suggestions.length} words to guess`,
);
reportPlay(selfPlay(lists.answers, vocabulary));

const { accepted } = lists;
const games = carelessGames(lists.answers, accepted);
const hardGames = games.map((game) => ({ ...game, hard: true }));
reportTimes(`${games.length} games of ${TURNS} arbitrary guesses`, games, lists);
reportTimes('the same in hard mode', hardGames, lists);
reportTimes('any accepted word as the answer', carelessGames(accepted, accepted), lists);
