import { factsOf } from '../../core/results-file/model.ts';
import { privately } from '../../discord/answer.ts';
import { outdatedFileImports } from '../../store/file-imports.ts';
import type { Feature } from '../kit/feature.ts';
import { dailyGame } from '../kit/game-option.ts';
import { command } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { byManager, mayPost } from '../kit/preconditions.ts';
import { previewControls } from './controls.ts';
import { progressMessages } from './progress.ts';
import { readDraft } from './read.ts';
import { undoHandlers } from './undo.ts';

const importCommand = command({
  name: 'results import',
  description: (t) => t.fileImport.command,
  requires: [byManager, mayPost],
  weight: 3,
  options: {
    file: option.attachment((t) => t.fileImport.fileOption),
    game: dailyGame((t) => t.fileImport.gameOption),
  },
  async run(context, { file, game }) {
    if (!file) return privately(context.t.fileImport.howTo);
    const answers = { game: game && factsOf(game) };
    const draft = { id: context.requestId, source: { url: file.url, size: file.size }, answers };
    return privately(await readDraft(context, draft));
  },
});

/** Takes results from an export, or from the spreadsheet that a group kept before it had the bot. */
export const fileImport: Feature = {
  handlers: [importCommand, ...previewControls, ...undoHandlers],
  async tick({ db, live, results }) {
    await results.fileImports.tick();
    for (const job of await outdatedFileImports(db)) live.pickUp(progressMessages(db), job);
  },
};
