import { SnowflakeUtil } from 'discord.js';
import { inPlace, privately } from '../../discord/answer.ts';
import { button, select } from '../../discord/controls.ts';
import { part } from '../../discord/custom-id.ts';
import type { View } from '../../discord/view.ts';
import { formatter } from '../../i18n/shared/formatters.ts';
import { timeZoneOf } from '../../services/time-zone.ts';
import { type FileImport, undoableImports } from '../../store/file-imports.ts';
import type { Context } from '../kit/context.ts';
import { command, onButton, onSelect } from '../kit/handlers.ts';
import { byManager } from '../kit/preconditions.ts';
import { OFFER_UNDO, PICK_IMPORT, UNDO } from './ids.ts';

const requires = [byManager];

export const undoHandlers = [
  command({
    name: 'results undo',
    description: (t) => t.fileImport.undoCommand,
    requires,
    run: async (context) => privately(await offer(context)),
  }),
  onButton(OFFER_UNDO, {
    requires,
    run: async (context, { id }) => privately(await offer(context, id)),
  }),
  onSelect(PICK_IMPORT, part.text, {
    requires,
    run: async (context, _, id) => inPlace(await offer(context, id)),
  }),
  onButton(UNDO, {
    requires,
    async run({ db, results, server, t: { fileImport: t } }, { id }) {
      const job = (await undoableImports(db, server.guildId)).find((each) => each.id === id);
      if (!job) return inPlace({ content: t.nothingToUndo });
      const isBegun = await results.fileImports.undo(job);
      return isBegun ? inPlace({ content: t.undoStarted(job.total) }) : privately(t.busy);
    },
  }),
];

/** Asks before undoing an import: the one given, or else the latest. */
async function offer({ db, server, t }: Context, id?: string): Promise<View> {
  const say = t.fileImport;
  const jobs = await undoableImports(db, server.guildId);
  const job = jobs.find((each) => each.id === (id ?? each.id));
  if (!job) return { content: say.nothingToUndo };

  const moments = formatter(Intl.DateTimeFormat, t.general.locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone: timeZoneOf(server),
  });
  const labelOf = (each: FileImport): string =>
    say.importOf(each.total, moments.format(SnowflakeUtil.timestampFrom(each.id)));
  const choices = jobs.map((each) => ({ value: each.id, label: labelOf(each) }));
  return {
    content: say.confirmUndo(labelOf(job)),
    rows: jobs.length > 1 ? [select(PICK_IMPORT.write({}), choices, { current: job.id })] : [],
    buttons: [button(UNDO.write(job), say.confirmUndoButton, 'Danger')],
  };
}
