import type { Messages } from '../en/index.ts';
import { commands } from './commands.ts';
import { general, help } from './general.ts';
import { hangman, rounds } from './hangman.ts';
import { alt, grid } from './pictures.ts';
import { historyImport, leaderboard, recap, share, stats } from './results.ts';
import { privacy, settings } from './settings.ts';
import { challenge, coach, together, wordle } from './wordle.ts';

export const nl: Messages = {
  alt,
  challenge,
  coach,
  commands,
  general,
  grid,
  hangman,
  help,
  historyImport,
  leaderboard,
  privacy,
  recap,
  rounds,
  settings,
  share,
  stats,
  together,
  wordle,
};
