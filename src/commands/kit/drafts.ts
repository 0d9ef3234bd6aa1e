import { LRUCache } from 'lru-cache';
import { HOUR } from '../../core/calendar.ts';
import { type Answer, ask, privately } from '../../discord/answer.ts';
import { button } from '../../discord/controls.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { Form } from '../../discord/forms.ts';
import type { View } from '../../discord/view.ts';
import type { Context } from './context.ts';

export const REOPEN = customId('draft:reopen', { id: part.text });

/** Refused forms, by the interaction that sent them. They can hold secrets, so none is stored. */
const drafts = new LRUCache<string, Form>({ max: 500, ttl: HOUR });

/** A form cannot be answered with a form, so a button leads back to it. */
export function refuseKeepingDraft(
  { interaction, t }: Context,
  reason: string | View,
  draft: Form,
): Answer {
  drafts.set(interaction.id, draft);
  return privately({
    ...(typeof reason === 'string' ? { content: reason } : reason),
    buttons: [button(REOPEN.write({ id: interaction.id }), t.general.editButton, 'Primary')],
  });
}

export function reopenDraft({ t }: Context, { id }: { id: string }): Answer {
  const draft = drafts.get(id);
  return draft ? ask(draft) : privately(t.general.draftGone);
}
