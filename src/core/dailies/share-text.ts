import { TURNS } from '../wordle/rules.ts';
import type { Colours } from '../wordle/scoring.ts';
import { puzzleNumber } from './puzzles.ts';
import type { Result } from './result.ts';

const NORMAL: Record<string, string> = { c: '🟩', p: '🟨', a: '⬛', ' ': '\n' };
const CONTRAST: Record<string, string> = { ...NORMAL, c: '🟧', p: '🟦' };

/** A result of the bot's own game as emoji text, which a `Catalogue` reads back. */
export function shareText(result: Result, colours: Colours): string {
  const { game, score, detail } = result;
  const squares = colours === 'normal' ? NORMAL : CONTRAST;
  const fraction = `${score ?? 'X'}/${TURNS}${detail.hard ? '*' : ''}`;
  const grid = Array.from(detail.grid, (code) => squares[code]).join('');
  return `${game.name} ${puzzleNumber(result)} ${fraction}\n\n${grid}`.trimEnd();
}
