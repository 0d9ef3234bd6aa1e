import { button } from '../../discord/controls.ts';
import type { View } from '../../discord/view.ts';
import { MESSAGES } from '../../i18n/messages.ts';
import type { LiveSource } from '../../services/live/source.ts';
import { saveDelivery } from '../../store/delivery.ts';
import { type FileImport, findFileImport } from '../../store/file-imports.ts';
import type { Db } from '../../store/tables.ts';
import { standingsButton } from '../leaderboard/ids.ts';
import { OFFER_UNDO } from './ids.ts';

/** The message that follows an import. It is public, as a private one would not outlast a restart. */
export function progressMessages(db: Db): LiveSource<FileImport> {
  return {
    name: 'file import progress',
    load: (id) => findFileImport(db, id),
    save: (job, delivery) => saveDelivery(db, 'fileImports', job, delivery),
    view: async (job) => progressOf(job),
    staysDeleted: () => true,
  };
}

function progressOf({ id, language, state, total, handled, counting }: FileImport): View {
  const t = MESSAGES[language].fileImport;
  const percent = Math.floor((100 * handled) / total);
  const outranked = handled - counting;
  const content = {
    storing: t.abandoned,
    abandoned: t.abandoned,
    settling: t.settling(total, percent),
    done: [t.done(handled), ...(outranked > 0 ? [`-# ${t.outranked(outranked)}`] : [])].join('\n'),
    undoing: t.undoing(total, percent),
    undone: t.undone(total),
  }[state];
  const disabled = state !== 'settling' && state !== 'done';
  const undo = { ...button(OFFER_UNDO.write({ id }), t.undoButton), disabled };
  const standings = standingsButton(MESSAGES[language], { period: 'all' });
  return { content, buttons: state === 'done' ? [standings, undo] : [undo] };
}
