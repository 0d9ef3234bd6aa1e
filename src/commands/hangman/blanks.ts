import { codeBlock } from 'discord.js';
import { isRightToLeft } from '../../core/hangman/phrase.ts';
import { blanksOf } from '../../core/hangman/rules.ts';
import { type HangmanRound, hangmanOf } from './state.ts';

/** What a code block fits on a phone. */
const SIGNS_ON_LINE = 15;
const LINE_WIDTH = 2 * SIGNS_ON_LINE - 1;
const BETWEEN_WORDS = '   ';

/** As in `_ A _   _ A _`. */
export function spacedBlanks(round: HangmanRound): string {
  return blanksOf(hangmanOf(round))
    .map((sign) => sign ?? '_')
    .join(' ');
}

/** A long phrase breaks between its words, and a word that is too long into even pieces. */
export function blanksBlock(round: HangmanRound): string {
  const lines: string[] = [];
  for (const word of spacedBlanks(round).split(BETWEEN_WORDS).flatMap(inPieces)) {
    const joined = lines.at(-1) + BETWEEN_WORDS + word;
    if (lines.length > 0 && joined.length <= LINE_WIDTH) lines.splice(-1, 1, joined);
    else lines.push(word);
  }
  // A blank has no direction of its own, so the lines of such a word are marked as right-to-left.
  const directed = isRightToLeft(round.word) ? lines.map((line) => `\u2067${line}\u2069`) : lines;
  return codeBlock(directed.join('\n'));
}

/** As in the picture, an ellipsis shows that the word goes on. */
function inPieces(spaced: string): string[] {
  const signs = spaced.split(' ');
  if (signs.length <= SIGNS_ON_LINE) return [spaced];
  const size = Math.ceil(signs.length / Math.ceil(signs.length / (SIGNS_ON_LINE - 1)));
  return [`${signs.slice(0, size).join(' ')} …`, ...inPieces(signs.slice(size).join(' '))];
}
