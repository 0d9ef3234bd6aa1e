import { cards } from './cards/index.ts';
import { catchUp } from './catch-up/index.ts';
import { challenge } from './challenge/index.ts';
import { coach } from './coach/index.ts';
import { fileImport } from './file-import/index.ts';
import { games } from './games/index.ts';
import { grid } from './grid/index.ts';
import { hangman } from './hangman/index.ts';
import { help, menuOf } from './help/index.ts';
import { historyImport } from './history-import/index.ts';
import { housekeeping } from './housekeeping/index.ts';
import type { Feature, Handler } from './kit/feature.ts';
import { refusedForms } from './kit/refused-forms.ts';
import { leaderboard } from './leaderboard/index.ts';
import { moderation } from './moderation/index.ts';
import { privacy } from './privacy/index.ts';
import { race } from './race/index.ts';
import { recap } from './recap/index.ts';
import { reminders } from './reminders/index.ts';
import { rounds } from './rounds/index.ts';
import { season } from './season/index.ts';
import { settings } from './settings/index.ts';
import { share } from './share/index.ts';
import { solo } from './solo/index.ts';
import { stats } from './stats/index.ts';
import { teach } from './teach/index.ts';
import { today } from './today/index.ts';
import { together } from './together/index.ts';
import { tracking } from './tracking/index.ts';
import { versus } from './versus/index.ts';
import { wordLists } from './word-lists/index.ts';
import { year } from './year/index.ts';

/** The one list that routing, registration and the ticks all read. */
export const FEATURES: Record<string, Feature> = {
  solo,
  together,
  race,
  challenge,
  coach,
  grid,
  share,
  stats,
  hangman,
  leaderboard,
  rounds,
  tracking,
  games,
  teach,
  historyImport,
  recap,
  season,
  moderation,
  fileImport,
  catchUp,
  today,
  versus,
  year,
  reminders,
  wordLists,
  cards,
  refusedForms,
  settings,
  privacy,
  help,
  housekeeping,
};

const DECLARED = Object.values(FEATURES).flatMap(({ handlers = [] }) => handlers);

export const HANDLERS: readonly Handler[] = [...DECLARED, ...menuOf(DECLARED)];
