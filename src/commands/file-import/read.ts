import type { ResultsRefusal } from '../../core/results-file/index.ts';
import { factsOf, MAX_RESULTS, MAX_RESULTS_MEGABYTES } from '../../core/results-file/model.ts';
import { download } from '../../discord/download.ts';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Context } from '../kit/context.ts';
import { serverDay } from '../kit/context.ts';
import { detailsOf } from './details.ts';
import { type Draft, drafts } from './draft.ts';
import { matchNames } from './names.ts';
import { previewOf } from './preview.ts';
import { questionOf } from './question.ts';

/** Reads the file with the answers so far, and gives a refusal, the next question or the preview. */
export async function readDraft(context: Context, draft: Draft): Promise<View> {
  const { catalogues, server, worker, t } = context;
  const catalogue = catalogues.of(server.guildId);
  const { game } = draft.answers;
  if (game && catalogue.isOff(game.id)) return { content: t.fileImport.gameOff(game.name) };
  const bytes = await download(draft.source, MAX_RESULTS_MEGABYTES * 2 ** 20);
  if (typeof bytes === 'string') return { content: refusalOf(t, bytes) };

  const file = await worker.readFile('results', bytes, {
    ...draft.answers,
    games: catalogue.games.filter(({ id }) => !catalogue.isOff(id)).map(factsOf),
    today: serverDay(context, server),
  });
  if (!file.ok) {
    if (file.code !== 'question') return { content: refusalOf(t, file.code) };
    drafts.keep(context, draft);
    return questionOf(context, draft, file);
  }
  if (file.count === 0) return detailsOf(t, { file, names: [] }, t.fileImport.noResults);

  const preview = { ...draft, file, names: await matchNames(context, file) };
  drafts.keep(context, preview);
  return previewOf(context, preview, 0);
}

function refusalOf(
  { fileImport, wordLists }: Messages,
  code: ResultsRefusal['code'] | 'too-large' | 'unavailable',
): string {
  const tooLarge = fileImport.tooLarge(MAX_RESULTS, MAX_RESULTS_MEGABYTES);
  return {
    unavailable: wordLists.fileUnavailable,
    'not-text': wordLists.fileNotText,
    'not-workbook': wordLists.fileNotWorkbook,
    'too-large': tooLarge,
    'unpacks-too-large': tooLarge,
    'too-many-results': tooLarge,
    'no-table': fileImport.noTable,
  }[code];
}
