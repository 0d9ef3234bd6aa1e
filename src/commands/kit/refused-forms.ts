import { type Answer, ask, privately } from '../../discord/answer.ts';
import { button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Form } from '../../discord/forms.ts';
import type { View } from '../../discord/view.ts';
import type { Context } from './context.ts';
import { draftStore } from './drafts.ts';
import type { Feature } from './feature.ts';
import { onButton } from './handlers.ts';

const REOPEN = customId('draft:reopen', { id: part.text });

const drafts = draftStore<{ readonly id: string; readonly form: Form }>({ max: 500 });

/** A form cannot be answered with a form, so a button leads back to it. */
export function refuseKeepingDraft(context: Context, reason: string | View, form: Form): Answer {
  const { requestId: id, t } = context;
  drafts.keep(context, { id, form });
  return privately({
    ...(typeof reason === 'string' ? { content: reason } : reason),
    buttons: [button(REOPEN.write({ id }), t.general.editButton, 'Primary')],
  });
}

const reopenButton = onButton(REOPEN, {
  run(context, { id }) {
    const draft = drafts.find(context, id);
    return draft ? ask(draft.form) : privately(context.t.general.draftGone);
  },
});

/** Reopens a refused form, of any feature, with what was typed into it. */
export const refusedForms: Feature = { handlers: [reopenButton] };
