#!/usr/bin/env node
import { isWordLanguage } from '../core/languages/index.ts';
import { alphabetOf, isWord } from '../core/letters.ts';
import { linesOf } from '../core/lines.ts';
import { hangman as say } from '../i18n/en/terminal.ts';
import { writtenHangmanWords } from '../words/lists.ts';
import { exitQuietlyOnClosedPipe } from './terminal/closed-pipe.ts';
import { readCommandLine } from './terminal/command-line.ts';
import { Failure } from './terminal/failure.ts';
import { playRound } from './terminal/hangman-round.ts';
import { Keyboard } from './terminal/keyboard.ts';
import { readWordFile } from './terminal/word-file.ts';

const MAX_FILE_MEGABYTES = 64;

async function main(args: string[]): Promise<void> {
  const command = readCommandLine(args, { flags: ['--host'], valued: ['--language'] });
  if (!command.ok) throw misuse(command.cause);
  const { options, operands } = command;
  const language = options.get('--language') ?? 'en';
  if (!isWordLanguage(language)) throw misuse(say.unknownLanguage(language));
  if (operands.length > 1) throw misuse(say.operands(operands.length));
  const [ownWord] = operands.map(randomWordIn);

  const hosted = options.has('--host');
  const keyboard = new Keyboard(hosted);
  try {
    const word = hosted
      ? await askSecret(keyboard)
      : (ownWord ?? randomOf(writtenHangmanWords(language)));
    await playRound({ word, language }, () => nextLine(keyboard));
  } finally {
    keyboard.close();
  }
}

function misuse(cause: string): Failure {
  return new Failure(1, `${cause}\n${say.usage}`);
}

/** A word that mixes alphabets could never be guessed. */
function isPlayable(text: string): boolean {
  return isWord(text) && alphabetOf(text) !== undefined;
}

/** Marks the playable lines and then fetches one, as millions of strings would fill the memory. */
function randomWordIn(file: string): string {
  const read = readWordFile(file, MAX_FILE_MEGABYTES);
  if (!read.ok) throw new Failure(1, read.cause);
  const playable = new Uint8Array(read.text.length + 1);
  let count = 0;
  for (const { number, text } of linesOf(read.text)) {
    if (!isPlayable(text)) continue;
    playable[number] = 1;
    count++;
  }
  let toSkip = Math.floor(Math.random() * count);
  for (const { number, text } of linesOf(read.text)) {
    if (playable[number] && toSkip-- === 0) return text;
  }
  throw new Failure(1, say.noWords(file));
}

function randomOf(words: readonly string[]): string {
  return words[Math.floor(Math.random() * words.length)] ?? '';
}

async function askSecret(keyboard: Keyboard): Promise<string> {
  console.log(say.askSecret);
  let word = await nextLine(keyboard);
  while (!isPlayable(word)) {
    console.log(`${say.wrongInput}\n${say.secretRule}\n${say.askSecret}`);
    word = await nextLine(keyboard);
  }
  keyboard.reveal();
  return word;
}

async function nextLine(keyboard: Keyboard): Promise<string> {
  const line = await keyboard.nextLine();
  if (line === undefined) throw new Failure(1, say.inputEnded);
  return line;
}

try {
  exitQuietlyOnClosedPipe();
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exitCode = error.status;
}
